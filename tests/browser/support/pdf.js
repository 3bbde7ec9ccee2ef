// Printing a page as its own style asks.

/** Each paper's width and height, in points. */
const PAPERS = { a4: [595, 842], letter: [612, 792] };

/** How many pages the PDF has, and of which paper. */
export async function printToPdf(page) {
  // Legal is what a page gets if it asks for no paper.
  const pdf = (await page.pdf({ preferCSSPageSize: true, format: "Legal" })).toString("latin1");
  const size = /\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/.exec(pdf).slice(1);
  const isSize = (sides) => sides.every((side, index) => Math.abs(side - size[index]) < 2);
  return {
    pages: pdf.match(/\/Type \/Page\b/g).length,
    paper: Object.keys(PAPERS).find((name) => isSize(PAPERS[name])),
  };
}
