- id: label-out-of-range
  kind: index
  title: a class label is outside the range that the model predicts
  explanation: Labels must run from 0 to the number of classes minus one.
  signatures:
    - 'Target -?\d+ is out of bounds'
    - 't >= 0 && t < n_classes'
    - 'cur_target >= 0 && cur_target < n_classes'
    - 'Class values must be (?:smaller than num_classes|non-negative)'
    - 'Received a label value of -?\d+ which is outside the valid range'
    - 'Target classes exceed model classes'
    - 'Model accepts \d+ classes labeled from'
    - 'Target \S+ is out of (?:upper|lower) bound'
    - 'The value of label\S{0,12} expected >= 0 and <'
    - 'p_in_data\[idx\] >= 0 && p_in_data\[idx\] < depth'
    - 'Illegal index value, Input\(input\) value should be'
    - 'Check failed: label_value [<>]=? '
    - 'Detected more unique values in `?(?:target|preds)`? than'
    - 'label\[i\] >= 0 && label\[i\] < '
  steps:
    - do: If the reported value is huge or changes between runs, it is not one of your labels. Try the newest Paddle build for your CUDA version, and check the loss for NaN before the failure.
      when: {stack: [paddle], text: 'less than depth|Illegal index value'}
    - Print the smallest and largest label in the whole data set. Renumber them from 0 if they start higher or have gaps.
    - >-
      Set {{classes}} to the largest label plus one, in the config and in the model's last layer, counting a
      background class if the model has one.
    - do: If there are padding or void labels, such as -1 or 255, give them to the loss as `ignore_index`, or filter them out first.
      when: {not_stack: [tensorflow, keras, caffe], not_text: 'yolo|less than depth|Illegal index value'}
    - do: >-
        For a language model, call `model.resize_token_embeddings(len(tokenizer))` after adding tokens, and mark
        ignored positions with -100.
      when: {stack: [transformers, trl, peft], text: 'CausalLM|Seq2Seq|ConditionalGeneration|MaskedLM|lm_head|add_(?:special_)?tokens|sft'}
    - do: If the reported value is huge or changes between runs, it is not one of your labels. Try the newest Paddle build for your CUDA version, and check the loss for NaN before the failure.
      when: {stack: [paddle], not_text: 'less than depth|Illegal index value'}
  ask: [config, data-sample]
  examples:
    match:
      - 'IndexError: Target 10 is out of bounds.'
      - |
        /pytorch/aten/src/ATen/native/cuda/Loss.cu:250: nll_loss_forward_reduce_cuda_kernel_2d: block: [0,0,0], thread: [3,0,0] Assertion `t >= 0 && t < n_classes` failed.
        RuntimeError: CUDA error: device-side assert triggered
    no_match:
      - 'IndexError: index 10 is out of bounds for dimension 0 with size 10'

- id: embedding-index-out-of-range
  kind: index
  title: an id is larger than the table that it is looked up in
  explanation: >-
    Usually a token id lies beyond the vocabulary, or a sequence is longer than the model's table of positions.
  signatures:
    - 'index out of range in self'
    - 'index out of range: Tried to access index -?\d+ out of table'
    - 'RuntimeError: index out of range at'
    - 'srcIndex < srcSelectDimSize'
    - 'vectorized gather kernel index out of bounds'
    - 'indices\[[\d, ]+\] = -?\d+ is not in \[0, \d+\)(?=.{0,400}embedding)'
    - 'Variable value \(input\) of OP\(fluid\.layers\.embedding\) expected >= 0'
    - 'Assertion `?id < N`? failed'
    - 'Token id \d+ is out of vocabulary'
  steps:
    - >-
      Compare the smallest and largest id with the table's size. An embedding needs at least the largest id plus one
      rows, and takes no negative ids such as -100.
    - do: Use the tokenizer or vocabulary that belongs to this checkpoint.
      when: {text: 'token|vocab|bert|gpt|llama|qwen|word'}
    - do: After adding tokens, a padding token included, call `model.resize_token_embeddings(len(tokenizer))`.
      when: {stack: [transformers, trl, peft], not_stack: [vllm, sglang]}
    - do: >-
        Truncate the inputs to the model's maximum length (`max_position_embeddings`), leaving room for any tokens
        to be generated.
      when: {text: 'token|position|bert|gpt|llama|qwen|sequence'}
    - do: Run the failing batch on the CPU, or with `CUDA_LAUNCH_BLOCKING=1`, to see which lookup it is.
      when: {text: 'srcSelectDimSize|vectorized gather'}
      tried: 'CUDA_LAUNCH_BLOCKING'
  ask: [traceback, changes]
  examples:
    match:
      - 'IndexError: index out of range in self'
      - |
        ../aten/src/ATen/native/cuda/Indexing.cu:1146: indexSelectLargeIndex: block: [12,0,0], thread: [0,0,0] Assertion `srcIndex < srcSelectDimSize` failed.
        RuntimeError: CUDA error: device-side assert triggered
    no_match:
      - 'IndexError: list index out of range'

- id: device-side-assert
  kind: index
  title: a check inside a GPU kernel failed, most often on an index out of range
  explanation: Kernels run asynchronously, so the traceback may point at a later, innocent line.
  when: {not_text: 't < n_classes|srcSelectDimSize|(?:&& \W?|kernel )index out of bounds|input_val >= zero|probability tensor contains'}
  signatures:
    - 'device-side assert triggered'
    - 'cudaErrorAssert'
  symptoms:
    - 'device.side assert'
  steps:
    - do: >-
        Run again with `CUDA_LAUNCH_BLOCKING=1`, or on the CPU, to get the real line. The `Assertion ... failed`
        lines above the traceback name the check.
      tried: 'CUDA_LAUNCH_BLOCKING'
    - do: Check that labels and other indices are in range, from 0 to the number of classes minus one. Filter out markers such as -1 or 255 wherever the loss or a metric does not ignore them.
      when: {not_stack: [vllm, sglang]}
    - do: >-
        Check that token ids fit the model's vocabulary, with the tokenizer of the same checkpoint, and that no
        input exceeds the model's maximum length.
      when: {text: 'token|vocab|embed|bert|gpt|llama|qwen|transformer|vllm|sglang'}
    - do: Restart the kernel before trying again, as every later CUDA call in the process fails with the same error.
      when: {stack: [notebook, colab]}
  ask: [traceback, 'the `Assertion ... failed` lines printed before the traceback']
  link: https://docs.pytorch.org/docs/stable/notes/cuda.html
  examples:
    match:
      - 'RuntimeError: CUDA error: device-side assert triggered'
    no_match:
      - 'RuntimeError: CUDA error: an illegal memory access was encountered'

- id: gather-index-out-of-range
  kind: index
  title: an index points outside the tensor that it reads or writes
  explanation: A gather, scatter or indexing operation was given a position that the tensor does not have.
  signatures:
    - 'index < sizes\[i\] && "?index out of bounds'
    - 'idx_dim >= 0 && idx_dim < index_size'
    - 'scatter gather kernel index out of bounds'
    - 'indexValue >= 0 && indexValue < (?:src|tensor)\.sizes\[dim\]'
    - 'dstIndex < dstAddDimSize'
    - 'Invalid index in (?:gather|scatter)'
    - 'index_value >= 0 && index_value < input_dims\[j\]'
    - 'The index is out of bounds, please check whether the dimensions of index and input'
    - '\] = -?\d+ is not in \[0, \d+\)'
    - 'does not index into (?:param|shape)'
    - 'Indices are not valid \(out of bounds\)'
    - 'is out of bounds: need 0 <= index <'
  steps:
    - do: Run again on the CPU, or with `CUDA_LAUNCH_BLOCKING=1`, to get the real line.
      when: {text: 'Assertion .{0,120}failed', not_stack: [paddle]}
      tried: 'CUDA_LAUNCH_BLOCKING'
    - >-
      Print the smallest and largest index at the failing operation next to the tensor's shape. Each must be below
      the size of its dimension.
    - do: If the indices are labels or token ids, make the number of classes or the vocabulary size cover them, and mask markers such as -1 or -100 first.
      when: {not_stack: [megatron], not_text: 'does not index into'}
    - do: >-
        If they are computed from coordinates, check that boxes and points lie inside the image, and clamp the
        result to the size minus one.
      when: {text: 'yolo|box|anchor|keypoint|heatmap|grid|coco'}
    - do: >-
        TensorFlow's `gather` and `gather_nd` raise this on a CPU, and return zeros on a GPU. Code written for a GPU
        may rely on that, so run it on one or clip the indices.
      when: {stack: [tensorflow, tf1], text: 'gather|does not index into'}
  ask: [traceback, data-sample]
  examples:
    match:
      - '../aten/src/ATen/native/cuda/ScatterGatherKernel.cu:144: operator(): block: [0,0,0], thread: [1,0,0] Assertion `idx_dim >= 0 && idx_dim < index_size && "index out of bounds"` failed.'
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: indices[2] = [2, 9] does not index into param shape [4,9]'
    no_match:
      - 'IndexError: tuple index out of range'

- id: top-k-too-large
  kind: index
  title: more top entries were requested than there are
  explanation: >-
    `k` is larger than the dimension that it selects from, as with top-5 accuracy on fewer than five classes.
  signatures:
    - 'selected index k out of range'
    - 'k not in range for dimension'
    - 'input must have at least k columns'
    - 'kth\(=-?\d+\) out of bounds'
  steps:
    - Lower `k` to at most the number of classes or candidates, for example with `min(k, x.shape[-1])`.
    - 'If `k` looks right, print the input''s shape: the call may be selecting along the wrong axis.'
  ask: [traceback, config]
  examples:
    match:
      - 'RuntimeError: selected index k out of range'
    no_match:
      - 'IndexError: list index out of range'

- id: index-out-of-range
  kind: index
  title: an index is outside the range of an array
  default: true
  broad: true
  signatures:
    - 'index \d+ is out of bounds for (?:axis|dimension|dim) (?:\d+ )?with size [1-9]'
    - 'index -\d+ is out of bounds for (?:axis|dimension|dim) (?:\d+ )?with size [1-9]'
    - 'index \d+ is out of bounds for dimension \d+ with size 0'
    - 'index -?\d+ out of range for tensor of size'
    - 'slice index -?\d+ of dimension \d+ out of bounds'
    - 'start \(\d+\) \+ length \(\d+\) exceeds dimension size'
    - 'index \d+ is out of bounds for axis [1-9] with size 0'
    - 'invalid argument \d: out of range'
    - 'Index \d+ out of range for dataset of size'
    - 'single positional indexer is out-of-bounds'
    - 'positional indexers are out-of-bounds'
  symptoms:
    - '(?:index|indices|label|target)\w{0,12} (?:is |are )?out of bounds'
    - '标签(?:越界|超出范围)'
  steps:
    - Print the index and the array's shape at the failing line, and see which of the two is wrong.
    - do: If the index is a class id, make the number of classes in the config cover every label, counting from 0.
      when: {text: 'num_classes|classes\b|\blabels?\b|categor|类别', not_text: 'slice index'}
    - do: >-
        If it is computed from coordinates, check that boxes lie inside the image. A centre exactly on the right or
        bottom edge lands one cell outside the grid.
      when: {text: 'yolo|bbox|anchor|keypoint|heatmap'}
  ask: [traceback, changes]
  examples:
    match:
      - 'IndexError: index 7 is out of bounds for axis 0 with size 7'
    no_match:
      - 'IndexError: list index out of range'
