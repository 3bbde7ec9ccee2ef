/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/**
 * A number that is written already, with a plus if it is above zero.
 * @param {string} written
 */
export function signed(written) {
  if (Number(written) === 0) return written.replace("-", "");
  return Number(written) > 0 ? `+${written}` : written;
}
