// Run in a page by pages.py. Clicks, and gives the milliseconds from each click until its frame is painted.
async ({ clicks, undoing }) => {
  const page = document.querySelector(".rx-page");
  const times = [];
  const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
  const frame = () => new Promise((wake) => requestAnimationFrame(() => setTimeout(wake)));
  const control = (name) => document.querySelector(`.rx-actions [data-do=${name}]`);
  const context = CanvasRenderingContext2D.prototype;
  const clear = context.clearRect;
  let seed = 1;
  let painted;
  context.clearRect = function (...box) {
    painted = true;
    clear.apply(this, box);
  };

  function pick(items) {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length];
  }

  function answered(target) {
    target.click();
    return new Promise((wake) => {
      const heard = new AbortController();
      const check = () => {
        if (document.querySelector("[data-waiting]")) return;
        heard.abort();
        wake();
      };
      document.addEventListener("rx-waiting", check, { signal: heard.signal });
    });
  }

  for (let n = 0; n < clicks; n++) {
    const choices = document.querySelectorAll(".rx-choices [data-do=play]");
    const lit = document.querySelectorAll('.rx-spot.lit:not([data-spot^="button:view:"])');
    if (undoing) {
      await answered(n % 2 ? control("undo") : choices[0]);
      continue;
    }
    const target = (page && n % 20 === 19 ? null : (pick(lit) ?? pick(choices))) ?? control("first");
    await sleep(120 + (seed % 17));
    painted = false;
    const start = performance.now();
    await answered(target);
    for (let frames = 0; frames < 3 && !(frames && painted); frames++) await frame();
    if (painted) times.push(performance.now() - start);
  }
  context.clearRect = clear;
  return times;
};
