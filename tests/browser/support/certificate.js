// TLS for a test's own proxy.

import { execFileSync } from "node:child_process";
import { join } from "node:path";

/** Makes a self-signed certificate for 127.0.0.1 in a folder. Returns its path and its key's. */
export function makeCertificate(folder) {
  const key = join(folder, "key.pem");
  const certificate = join(folder, "certificate.pem");
  const request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=club"];
  const extensions = ["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=CA:FALSE"];
  execFileSync("openssl", [...request, ...extensions, "-keyout", key, "-out", certificate], { stdio: "ignore" });
  return { key, certificate };
}
