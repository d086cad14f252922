// Which cells come on at each step of the show, from Jupyter's usual `slideshow` metadata.

const show = (cell) => cell.model.getMetadata("slideshow") ?? {};

// Each step has its slide's number and its cells' numbers. A cell with no slide type is a step of
// its own, and starts a slide if it is a heading.
export function stepsOf(cells) {
  const steps = [];
  let slide = -1;
  cells.forEach((cell, number) => {
    const { type, sharedModel } = cell.model;
    const kind = show(cell).slide_type || (type === "markdown" && sharedModel.source.startsWith("#") ? "slide" : "");
    if (kind === "skip" || kind === "notes") return;
    if (kind === "-" && steps.length) return steps.at(-1).numbers.push(number);
    if (kind.endsWith("slide") || slide < 0) slide++;
    steps.push({ slide, numbers: [number] });
  });
  return steps;
}

// The parts of a slide. A cell that asks about an earlier output names it in `recall`, to be shown first.
export function partsOf(slide, steps, cells) {
  return steps.flatMap(({ numbers, slide: its }, step) =>
    (its === slide ? numbers : []).flatMap((number) => {
      const recalled = cells.findIndex((cell) => cell.model.id === show(cells[number]).recall);
      return [...(recalled < 0 ? [] : [{ step, number: recalled, outputOnly: true }]), { step, number }];
    }),
  );
}
