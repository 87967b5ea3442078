// Run in a page by pages.py. Clicks, and gives the milliseconds from each click until its frame is painted.
async ({ clicks, undoing }) => {
  const page = document.querySelector(".rx-page"), times = [];
  const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
  const frame = () => new Promise((wake) => requestAnimationFrame(() => setTimeout(wake)));
  const control = (name) => document.querySelector(`.rx-controls [data-do=${name}]`);
  let seed = 1, painted;
  const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  const context = CanvasRenderingContext2D.prototype, clear = context.clearRect;
  context.clearRect = function (...box) {
    painted = true;
    clear.apply(this, box);
  };

  // Our pages say when the kernel has answered. The bare board's answer is its spot's new label.
  function answered(target) {
    const changed = new Promise((wake) => {
      const watcher = new MutationObserver(() => page?.dataset.waiting !== "true" && (watcher.disconnect(), wake()));
      watcher.observe(page ?? target, { attributeFilter: [page ? "data-waiting" : "aria-label"] });
    });
    target.click();
    return changed;
  }

  for (let n = 0; n < clicks; n++) {
    const choices = document.querySelectorAll(".rx-choices [data-do=play]"), lit = document.querySelectorAll(".rx-spot.lit");
    if (undoing) {
      await answered(n % 2 ? control("undo") : choices[0]);
      continue;
    }
    const target = (page && n % 20 === 19 ? null : pick(lit) ?? pick(choices)) ?? control("first");
    await sleep(120 + (seed % 17));
    painted = false;
    const start = performance.now();
    await answered(target);
    for (let frames = 0; frames < 3 && !(frames && painted); frames++) await frame();
    if (painted) times.push(performance.now() - start);
  }
  context.clearRect = clear;
  return times;
}
