// Paints the frames that canvas.py sends, and forwards drags to it. All the maths is in Python.

function make(tag, className, parent) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

async function inflate(bytes) {
  const stream = new DecompressionStream("deflate");
  const writer = stream.writable.getWriter();
  writer.write(bytes);
  writer.close();
  return new DataView(await new Response(stream.readable).arrayBuffer());
}

// ipywidgets gives a slider no name, and reads out the number of its stop in place of its value.
function nameSliders(explorer) {
  for (const slider of explorer.querySelectorAll(".widget-slider")) {
    const handle = slider.querySelector(".noUi-handle");
    const readout = slider.querySelector(".widget-readout");
    const names = { ariaLabel: slider.querySelector(".widget-label").textContent, ariaValueText: readout.textContent };
    for (const [key, text] of Object.entries(names)) if (handle && handle[key] !== text) handle[key] = text;
  }
}

function render({ model, el }) {
  const still = model.get("still");
  const card = make("div", "lesson-card lesson-still", el);
  const picture = make("div", "lesson-picture", card);
  const poster = Object.assign(make("img", "", picture), { src: still.picture, alt: still.alt });
  const canvas = Object.assign(make("canvas", "", picture), { role: "img", ariaLabel: still.alt });
  const grips = make("div", "", picture);
  const readout = Object.assign(make("div", "lesson-readout", card), { role: "status", innerHTML: still.readout });
  make("div", "lesson-asleep", card).textContent = "This is a still picture. Run the cell to make it live.";
  const context = canvas.getContext("2d", { alpha: false });
  const askForWholeFrame = () => model.send({ density: window.devicePixelRatio });
  let image, serial;
  let painted = Promise.resolve();

  function paint(frame, runs) {
    if (frame.whole) {
      [canvas.height, canvas.width] = frame.shape;
      image = context.createImageData(canvas.width, canvas.height);
      wake();
    } else if (frame.serial !== serial + 1) {
      if (serial !== undefined) askForWholeFrame(); // a frame was lost, as when the connection drops
      serial = undefined;
      return;
    }
    serial = frame.serial;
    const pixels = new Uint32Array(image.data.buffer);
    const half = runs.byteLength / 2;
    let start = 0;
    for (let at = 0; at < half; at += 4) {
      const run = runs.getUint32(half + at, true);
      start += runs.getUint32(at, true);
      for (let i = start + (run >>> 24) - 1; i >= start; i--) pixels[i] = run | 0xff000000;
    }
    if (half) {
      const [top, bottom] = [runs.getUint32(0, true), start + 127].map((pixel) => Math.floor(pixel / image.width));
      context.putImageData(image, 0, 0, 0, top, image.width, bottom - top + 1);
    }
    readout.innerHTML = frame.readout;
    frame.grips.forEach(([x, y], index) => {
      const grip = grips.children[index] ?? makeGrip();
      Object.assign(grip.style, { left: `${100 * x}%`, top: `${100 * y}%` });
    });
  }

  function makeGrip() {
    const grip = make("div", "lesson-grip", grips);
    grip.onpointerdown = (down) => {
      if (down.button !== 0) return;
      down.preventDefault();
      const { index: nearest, x: dx, y: dy } = nearestGrip(down);
      const forward = (event) => {
        const box = canvas.getBoundingClientRect();
        const x = (event.clientX + dx - box.left) / box.width;
        const y = (event.clientY + dy - box.top) / box.height;
        model.set("drag", { grip: nearest, x, y, time: event.timeStamp });
        model.save_changes();
      };
      grip.setPointerCapture(down.pointerId);
      grip.onpointermove = forward;
      grip.onlostpointercapture = () => (grip.onpointermove = null);
      forward(down);
    };
    return grip;
  }

  // Grips overlap where points are close, and the topmost need not be the one under the pointer.
  function nearestGrip(event) {
    const offsets = [...grips.children].map((grip, index) => {
      const box = grip.getBoundingClientRect();
      return { index, x: box.left + box.width / 2 - event.clientX, y: box.top + box.height / 2 - event.clientY };
    });
    return offsets.reduce((a, b) => (Math.hypot(a.x, a.y) < Math.hypot(b.x, b.y) ? a : b));
  }

  const namer = new MutationObserver(() => controls() && nameSliders(controls()));
  const controls = () => el.closest(".lesson-explorer")?.querySelector(".lesson-controls");

  function wake() {
    poster.remove();
    card.classList.remove("lesson-still");
    adoptControls();
  }

  function adoptControls() {
    if (!controls()) return;
    controls().classList.toggle("lesson-live", image !== undefined);
    nameSliders(controls());
    namer.observe(controls(), { childList: true, subtree: true });
  }

  // A notebook may keep an output off the page until it is scrolled to.
  const arrival = new ResizeObserver(adoptControls);
  arrival.observe(card);

  function receive(frame, [bytes]) {
    const runs = frame.packed ? inflate(bytes) : bytes;
    painted = painted.then(async () => paint(frame, await runs));
  }

  // Notebook 7 would take the arrow keys for its own shortcuts before a slider saw them.
  function keepArrows({ key = "", target }) {
    if (controls()?.contains(target)) target.toggleAttribute("data-lm-suppress-shortcuts", key.startsWith("Arrow"));
  }
  window.addEventListener("keydown", keepArrows, true);

  model.on("msg:custom", receive);
  askForWholeFrame();
  return () => {
    model.off("msg:custom", receive);
    window.removeEventListener("keydown", keepArrows, true);
    namer.disconnect();
    arrival.disconnect();
  };
}

export default { render };
