// What ipywidgets' sliders lack: a name, a number that can be typed, and a play button.

function make(tag, className, parent, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }, properties));
}

const partsOf = (slider) => ({
  label: slider.querySelector(".widget-label").textContent,
  handle: slider.querySelector(".noUi-handle"),
  number: slider.querySelector(".widget-readout"),
});

// `send` forwards a request to the kernel. `moved` is told of a handle that a pointer is moving.
function adoptControls(controls, { send, moved, signal }) {
  function describeSliders() {
    for (const slider of controls.querySelectorAll(".widget-slider")) {
      const { label, handle, number } = partsOf(slider);
      if (!handle) continue;
      if (handle.ariaLabel !== label) handle.ariaLabel = label;
      if (document.activeElement === number || handle.ariaValueText === number.textContent) continue;
      handle.ariaValueText = number.textContent; // or it is read out as the number of its stop
      if (handle.matches(".noUi-active")) moved({ slider: label, index: +handle.ariaValueNow });
    }
    const unequipped = ".explorer-playable:not(:has(> .explorer-play))";
    for (const slider of controls.querySelectorAll(unequipped)) addPlayButton(slider, signal);
  }
  const watcher = new MutationObserver(describeSliders);
  watcher.observe(controls, { childList: true, subtree: true });
  signal.addEventListener("abort", () => watcher.disconnect());
  describeSliders();
  acceptTypedNumbers(controls, send, signal);

  // Notebook 7 would take the arrow keys for its own shortcuts before a slider saw them.
  function keepArrows({ key = "", target }) {
    if (!controls.contains(target)) return;
    const isOurs = key.startsWith("Arrow") || target.matches(".widget-readout");
    target.toggleAttribute("data-lm-suppress-shortcuts", isOurs);
  }
  window.addEventListener("keydown", keepArrows, { capture: true, signal });
}

function acceptTypedNumbers(controls, send, signal) {
  function submit(number) {
    const { label, handle } = partsOf(number.closest(".widget-slider"));
    const typed = number.textContent;
    if (typed === handle.ariaValueText) return;
    number.textContent = handle.ariaValueText; // until the kernel has moved the slider
    send({ slider: label, typed });
  }
  function on(type, act) {
    const listener = (event) => event.target.matches(".widget-readout") && act(event.target, event);
    controls.addEventListener(type, listener, { signal });
  }
  const selectAll = (number) => getSelection().selectAllChildren(number);
  on("focusin", selectAll);
  on("click", selectAll);
  on("focusout", submit);
  on("keydown", (number, event) => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    const { handle } = partsOf(number.closest(".widget-slider"));
    if (event.key === "Escape") number.textContent = handle.ariaValueText;
    getSelection().removeAllRanges();
    handle.focus();
  });
}

// The button presses the slider's right arrow key, as often as takes it to the end in a few seconds.
function addPlayButton(slider, signal) {
  const button = make("button", "explorer-play", slider, { type: "button" });
  const press = (key) => partsOf(slider).handle.dispatchEvent(new KeyboardEvent("keydown", { key }));
  const stopsLeft = () => partsOf(slider).handle.ariaValueMax - partsOf(slider).handle.ariaValueNow;
  let timer;

  function show(action) {
    button.ariaLabel = button.title = `${action} ${partsOf(slider).label}`;
    button.dataset.action = action;
  }
  function pause() {
    timer = clearInterval(timer);
    show("Play");
  }
  function step() {
    const isLive = slider.closest(".explorer-live:not(.explorer-waiting)");
    if (isLive) press("ArrowRight");
    if (!isLive || stopsLeft() <= 0) pause();
  }
  button.onclick = () => {
    if (timer) return pause();
    press(stopsLeft() > 0 ? "ArrowRight" : "Home");
    const pace = Math.min(800, Math.max(60, 8000 / partsOf(slider).handle.ariaValueMax));
    timer = setInterval(step, pace);
    show("Pause");
  };
  const takeOver = ({ target }) => target !== button && timer && pause();
  slider.parentElement.addEventListener("pointerdown", takeOver, { capture: true, signal });
  signal.addEventListener("abort", pause);
  pause();
}
