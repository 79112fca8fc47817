// Sends a file to upload.py in pieces. Jupyter drops the connection, without a word, at a message over 10 MiB.

const PIECE = 2 ** 20;

function render({ model, el }) {
  const label = el.appendChild(Object.assign(document.createElement("label"), { className: "table-upload" }));
  label.append(Object.assign(document.createElement("span"), { textContent: "Upload" }));
  const input = label.appendChild(Object.assign(document.createElement("input"), { type: "file" }));

  input.onchange = async () => {
    const [file] = input.files;
    if (!file) return;
    const { name, size } = file;
    input.disabled = true;
    try {
      const bytes = size > model.get("limit") ? new ArrayBuffer(0) : await file.arrayBuffer();
      for (let start = 0; start === 0 || start < bytes.byteLength; start += PIECE) {
        model.send({ name, size, start }, undefined, [bytes.slice(start, start + PIECE)]);
      }
    } catch (error) {
      model.send({ name, problem: error.message });
    } finally {
      input.disabled = false;
      input.value = ""; // so that the same file can be chosen again once it is corrected
    }
  };
}

export default { render };
