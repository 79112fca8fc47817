"""Make lesson 13's embeddings: python -m scripts.make_embeddings

This downloads the model, and needs three packages that the course does not:
pip install huggingface-hub onnxruntime "tokenizers<0.23"
"""

import numpy as np
from huggingface_hub import hf_hub_download
from onnxruntime import InferenceSession
from tokenizers import Tokenizer

from lessons_lib.data.noticeboard import TEXTS, VECTORS

MODEL = "Xenova/all-MiniLM-L6-v2"  # sentence-transformers/all-MiniLM-L6-v2, in the ONNX format


def embedding(text, tokenizer, network):
    """The mean of the vectors of the text's tokens. It is not normalised: the lesson does that."""
    tokens = tokenizer.encode(text)
    inputs = {
        "input_ids": [tokens.ids],
        "attention_mask": [tokens.attention_mask],
        "token_type_ids": [tokens.type_ids],
    }
    [[token_vectors]] = network.run(["last_hidden_state"], inputs)
    is_text = np.array(tokens.attention_mask) == 1  # the rest is padding
    return token_vectors[is_text].mean(axis=0)


def main():
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    network = InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    vectors = np.array([embedding(text, tokenizer, network) for text in TEXTS])
    np.savez_compressed(VECTORS, texts=TEXTS, vectors=vectors)
    print(f"Wrote {len(vectors)} vectors to {VECTORS}")


if __name__ == "__main__":
    main()
