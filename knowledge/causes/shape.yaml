- id: matmul-size-mismatch
  kind: shape
  title: a layer received a different number of features than it was built for
  explanation: >-
    In a matrix product, the last size of the first operand must equal the first size of the second. In a linear
    layer these are the input's features and the layer's `in_features`.
  signatures:
    - 'mat1 and mat2 shapes cannot be multiplied \(\d+x(?P<got>\d+) and (?P<wanted>[1-9]\d*)x\d+\)'
    - 'mat1 and mat2 shapes cannot be multiplied'
    - 'size mismatch, m1: \[\d+ x (?P<got>\d+)\], m2: \[(?P<wanted>\d+) x \d+\]'
    - 'size mismatch, m1:'
    - 'mat1 dim 1 must match mat2 dim 0'
    - 'size mismatch, got (?:input \(\d+\), mat|\d+, \d+x\d+)'
    - 'Expected size for first two dimensions of batch2 tensor to be'
    - 'input\.size\(-1\) must be equal to input_size'
    - 'was expecting embedding dimension of \d+, but got'
    - 'Given normalized_shape=\[[\d, ]+\], expected input with shape'
    - 'Matrix size-incompatible: In\[0\]'
    - 'Cannot multiply A and B because inner dimension does not match'
    - 'Dimensions must be equal, but are \d+ and \d+ for .{0,160}(?:= |op: .)(?:Batch)?MatMul'
    - 'dot_general requires contracting dimensions to have the same shape'
    - 'matmul: Input operand \d has a mismatch in its core dimension'
    - 'shapes \([\d, ]+\) and \([\d, ]+\) not aligned'
    - 'Input size incompatible with inner product parameters'
    - 'dot shape error'
    - 'first matrix''s width must be equal with second matrix''s height'
  steps:
    - >-
      The layer got {{got}} features and expects {{wanted}}. Build it for {{got}}, or correct the layer or input
      before it.
    - >-
      Print the shape of the input just before the failing layer, and make its last size equal the layer's input
      size. Changing the input size, the hidden size or `bidirectional` upstream changes it.
    - do: >-
        If the layer follows a flatten, feed the input size that the model was designed for, or pool to a fixed size
        first with `nn.AdaptiveAvgPool2d`.
      when: {text: 'conv|flatten|resnet|vgg|image', not_stack: [tensorflow, keras, jax, paddle, mxnet, caffe, transformers, vllm, sglang]}
    - >-
      With pretrained parts, check that the config, the weights and any encoder or adapter all come from the same
      model size.
    - do: >-
        A weight of shape `1xN` is a packed 4-bit one. Apply `bitsandbytes` quantisation only while loading, and
        merge adapters into an unquantised copy of the model.
      when: {stack: [bitsandbytes], text: 'and 1x\d{4}'}
  ask: [traceback, changes]
  examples:
    match:
      - 'RuntimeError: mat1 and mat2 shapes cannot be multiplied (32x2048 and 512x10)'
      - 'RuntimeError: size mismatch, m1: [4 x 400], m2: [256 x 120] at /pytorch/aten/src/TH/generic/THTensorMath.cpp:41'
    no_match:
      - 'RuntimeError: mat1 and mat2 must have the same dtype, but got Half and Float'

- id: elementwise-size-mismatch
  kind: shape
  title: two tensors that are combined element by element differ in size
  explanation: Their sizes must be equal in every dimension, or 1 in one of them.
  signatures:
    - 'The size of tensor a \((?P<first>\d+)\) must match the size of tensor b \((?P<second>\d+)\)'
    - 'The expanded size of the tensor \((?P<first>\d+)\) must match the existing size \((?P<second>\d+)\)'
    - 'must match the size of tensor b'
    - 'inconsistent tensor size, expected'
    - 'doesn''t match the broadcast shape'
    - 'operands could not be broadcast together'
    - 'Broadcast dimension mismatch'
    - 'required broadcastable shapes'
    - 'Incompatible shapes: \[[\d, ]*\] vs\.? \['
    - 'Dimensions must be equal, but are \d+ and \d+'
    - 'incompatible shapes for broadcasting'
    - 'Attempting to broadcast a dimension of length'
    - 'Inputs have incompatible shapes\. Received shapes'
    - 'operands shape mismatch'
    - 'shape mismatch: (?:objects|indexing tensors|indexing arrays) can(?:not| not)? be broadcast'
    - 'shape mismatch: indexing (?:tensors|arrays) could not be broadcast'
    - 'shape mismatch: value (?:tensor|array) of shape'
  steps:
    - do: >-
        Update the server, then turn optional features off one at a time (speculative decoding, quantisation, prefix
        caching) to find the one that triggers it.
      when: {stack: [vllm, sglang]}
    - do: If it fails only on resuming, build the model and optimizer exactly as in the run that saved the checkpoint.
      when: {text: 'resum', frames: 'optim'}
    - Find out what {{first}} and {{second}} count here, such as samples, classes, pixels or tokens.
    - do: Print both shapes at the failing line. If one size is the number of classes, make it agree in the config, the model's last layer and the data.
      when: {not_stack: [vllm, sglang, transformers, trl, peft]}
    - do: Print both shapes at the failing line, and trace the odd one back to where it is made.
      when: {stack: [transformers, trl, peft], not_stack: [vllm, sglang]}
    - do: If the sizes are heights or widths that differ by a few pixels, use an input size that the network's total stride divides, usually a multiple of 32.
      when: {text: '\bimages?\b|\bimg|crop|conv\dd|u-?net|pixel|resolution', not_stack: [vllm, sglang, transformers], not_text: '\bbert|tokeniz'}
    - do: If it happens only on the last batch, read the batch size from the tensor instead of fixing it in the code, or drop that batch (`drop_last=True`; `drop_remainder=True` in `tf.data`).
      when: {not_stack: [vllm, sglang, transformers], text: 'epoch|train', not_phase: [start-up, first-step], not_text: 'yolo|resume|keypoint'}
    - do: >-
        If the sizes are token counts, check that `input_ids`, `attention_mask` and `labels` are padded and
        truncated alike.
      when: {stack: [transformers, trl, peft]}
    - do: >-
        Install the `transformers` version that the model or project names, as mask and cache shapes have changed
        between releases.
      when: {stack: [transformers], not_stack: [vllm, sglang]}
  ask: [traceback, changes]
  link: https://docs.pytorch.org/docs/stable/notes/broadcasting.html
  examples:
    match:
      - 'RuntimeError: The size of tensor a (12) must match the size of tensor b (16) at non-singleton dimension 0'
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: Incompatible shapes: [32,10] vs. [32,4]'
      - 'TypeError: add got incompatible shapes for broadcasting: (8, 3), (8, 4).'
    no_match:
      - 'RuntimeError: Sizes of tensors must match except in dimension 1. Expected size 14 but got size 13 for tensor number 1 in the list.'

- id: sequence-longer-than-model
  kind: shape
  title: an input is longer than the model's maximum length
  explanation: The model has positions or a mask for {{limit}} tokens, and this input has more.
  when: {text: 'position_embed|position_ids|token_type_ids|pos_emb|positional|max_position|sequence length is longer'}
  signatures:
    - 'The size of tensor a \((?:[6-9]\d\d|5[2-9]\d|51[3-9]|\d{4,})\) must match the size of tensor b \((?P<limit>512)\) at non-singleton dimension 1'
    - 'The size of tensor a \((?:7[89]|[89]\d|\d{3,})\) must match the size of tensor b \((?P<limit>77)\) at non-singleton dimension 1'
    - 'The size of tensor a \(\d{4,}\) must match the size of tensor b \((?P<limit>1024|2048|4096)\) at non-singleton dimension [13]'
    - 'The expanded size of the tensor \(\d{3,}\) must match the existing size \((?P<limit>512|514)\) at non-singleton dimension 1'
  steps:
    - >-
      Truncate when tokenising: pass `truncation=True` and a `max_length` no larger than the model's limit, special
      tokens included.
    - >-
      To keep all of a long text, split it into windows (`return_overflowing_tokens=True` with a `stride`), or use a
      model with a longer context.
  ask: [traceback]
  link: https://huggingface.co/docs/transformers/pad_truncation
  examples:
    match:
      - |
        embeddings += position_embeddings
        RuntimeError: The size of tensor a (730) must match the size of tensor b (512) at non-singleton dimension 1
    no_match:
      - |
        embeddings += position_embeddings
        RuntimeError: The size of tensor a (256) must match the size of tensor b (512) at non-singleton dimension 1

- id: reshape-size-mismatch
  kind: shape
  title: a reshape asks for a different number of elements than the tensor has
  explanation: >-
    The target shape assumes a size, such as the batch, the resolution, the channels or the classes, that this input
    does not have.
  when: {not_frames: 'load_\w{0,60}weights|load_darknet', not_text: 'view_as\((?:conv|bn)'}
  signatures:
    - 'shape ''?\[[-\d, ]+\]''? is invalid for input of size'
    - 'size ''?\[[-\d x]+\]''? is invalid for input (?:with|of) \d+ elements'
    - 'cannot reshape array of size [1-9]\d* into shape'
    - 'cannot reshape array of shape \('
    - 'Input to reshape is a tensor with \d+ values, but the requested shape'
    - 'Cannot reshape a tensor with \d+ elements to shape'
    - 'total size of new array must be unchanged'
    - 'The ''shape'' attribute in ReshapeOp is invalid'
    - 'new and old shape do not match total elements'
    - 'Target shape size is different to source'
    - 'num_input_elements != num_output_elements'
    - 'output count must match input count'
    - 'unflatten: Provided sizes .{0,40} don''t multiply up to'
    - 'Shape mismatch, can''t divide axis of length'
  steps:
    - do: If this is a YOLO head, the third size is classes + 5. Give every head the same `classes`, and the convolution before it 3 × (classes + 5) filters.
      when: {text: 'shape ''\[\d+, 3, \d+, \d+, \d+\]'' is invalid', not_text: 'video|frames?_|conv3d'}
    - >-
      Print the shape just before the reshape and compare it with the target, size by size. The ratio of the two
      totals often names the culprit, such as 4 channels for 3.
    - If you changed the input size, the channels or the number of classes, make the config and the data agree.
    - do: 'If the target shape fixes the batch size, take the batch size from the tensor instead: `x.reshape(x.shape[0], -1)`.'
      when: {not_stack: [vllm, sglang, caffe, tensorflow, keras, mxnet, paddle]}
    - do: >-
        Install the `transformers` version that the model or project names. An older one may not know the model's
        `num_key_value_heads` or `head_dim`.
      when: {stack: [transformers], frames: 'modeling_'}
  ask: [traceback, changes]
  examples:
    match:
      - 'RuntimeError: shape ''[-1, 400]'' is invalid for input of size 179776'
      - 'ValueError: cannot reshape array of size 2352 into shape (28,28)'
    no_match:
      - 'RuntimeError: cannot reshape tensor of 0 elements into shape [0, -1] because the unspecified dimension size -1 can be any value and is ambiguous'

- id: yolo-head-size-mismatch
  kind: shape
  title: the YOLO head's size does not fit the number of classes
  explanation: >-
    Each detection layer reshapes its input to anchors × (classes + 5) × grid, so the convolution before it needs
    exactly anchors × (classes + 5) filters.
  when: {text: 'yolo|darknet', not_frames: 'load_\w{0,60}weights|load_darknet', not_text: 'ONNX_EXPORT ?(?:=|is set to|to) ?True'}
  signatures:
    - 'shape ''?\[\d+, [1-9], \d+, \d+, \d+\]''? is invalid for input of size'
    - 'size ''?\[\d+ x [1-9] x \d+ x \d+ x \d+\]''? is invalid for input with'
  steps:
    - In the cfg file, set `classes=` to your number of classes in every `[yolo]` section.
    - >-
      In the `[convolutional]` section just before each of them, set `filters=` to (classes + 5) × the number of
      entries in `mask`: 18 for one class and three anchors.
    - Check that the data file states the same number of classes, and that the command really uses the edited cfg.
  ask: [config, command]
  examples:
    match:
      - |
        Training yolov3 on two classes:
        RuntimeError: shape '[8, 3, 85, 13, 13]' is invalid for input of size 28392
    no_match:
      - |
        Training a video transformer:
        RuntimeError: shape '[8, 3, 16, 14, 14]' is invalid for input of size 28392

- id: concat-size-mismatch
  kind: shape
  title: tensors that are joined differ in a dimension that must be equal
  explanation: Concatenation needs equal sizes in every dimension but the one being joined.
  signatures:
    - 'Sizes of tensors must match except in dimension'
    - 'Concatenate`? layer requires inputs with matching shapes'
    - 'layer requires inputs with matching shapes except for the concat'
    - 'Dimensions of inputs should match'
    - 'all the input array dimensions (?:except )?for the concatenation axis must match'
    - 'all the input array dimensions except for the concatenation axis'
    - 'Cannot concatenate arrays with shapes that differ'
    - 'All inputs must have the same shape, except at concat_axis'
    - 'Dimension \d in both shapes must be equal, but are .{0,200}concat'
  steps:
    - do: >-
        This is the loader building a batch. Resize or pad every sample to one shape, or give it a `collate_fn` that
        does.
      when: {frames: 'collate'}
    - do: 85 is the width of a YOLO head for 80 classes. Set `classes` and `filters` for every head, and not only for one.
      when: {text: '(?:Got|Expected size) (?:85 (?:and|but got size) \d+|\d+ (?:and|but got size) 85)\b'}
    - do: If the two sizes differ by only a pixel or two, resize or pad the input to a multiple of the network's total stride, usually 32. Odd sizes get rounded on the way down and no longer fit on the way up.
      when: {not_stack: [vllm, sglang, trl, peft], not_frames: 'collate', not_text: '(?:Got|Expected size) (?:85 (?:and|but got size) \d+|\d+ (?:and|but got size) 85)\b'}
    - >-
      Print the shape of each tensor at the failing line, and trace the odd one back to the input or layer that made
      it.
    - do: If they are separate inputs, such as an image and its mask or two sequences, bring them to the same size and batch size first.
      when: {not_text: '(?:Got|Expected size) (?:85 (?:and|but got size) \d+|\d+ (?:and|but got size) 85)\b', text: '\bmasks?\b|sequences?\b|\bpairs?\b'}
    - do: If you edited the architecture, check that each skip connection or route joins layers of the same resolution.
      when: {text: '(?<!no )(?<!not )\b(?:chang|modif|alter|edit|remov|add|replac)\w* (?:\w+ ){0,4}(?:layers?|architecture|structure|backbone)\b|修改', not_text: '(?:Got|Expected size) (?:85 (?:and|but got size) \d+|\d+ (?:and|but got size) 85)\b'}
  ask: [traceback, input-size]
  examples:
    match:
      - 'RuntimeError: Sizes of tensors must match except in dimension 1. Expected size 14 but got size 13 for tensor number 1 in the list.'
      - 'ValueError: A `Concatenate` layer requires inputs with matching shapes except for the concat axis. Got inputs shapes: [(None, 24, 24, 64), (None, 25, 25, 64)]'
    no_match:
      - 'RuntimeError: stack expects each tensor to be equal size, but got [3, 20, 20] at entry 0 and [3, 24, 20] at entry 1'

- id: samples-differ-in-size
  kind: shape
  title: items of different sizes cannot be stacked into one batch
  explanation: A batch is one rectangular array, so every item in it needs the same shape.
  signatures:
    - 'stack expects each tensor to be equal size'
    - 'each element in list of batch should be of equal size'
    - 'Trying to resize storage that is not resizable'
    - 'Unable to create tensor, you should probably activate (?:truncation and/or )?padding'
    - 'expected sequence of length \d+ at dim \d+ \(got \d+\)'
    - 'Cannot batch tensors with different shapes'
    - 'Cannot add tensor to the batch: number of elements does not match'
    - 'all input arrays must have the same shape'
    - 'The requested array has an inhomogeneous shape'
    - 'Can''t convert non-rectangular Python sequence to Tensor'
    - 'Shapes of all inputs must match'
    - 'could not broadcast input array from shape \(\d+, ?\d+, ?\d+\) into shape \(\d+(?:, ?\d+)?,?\)'
  steps:
    - >-
      Resize, crop or pad every item to one shape before they are stacked. For images, also convert them to one mode
      with `image.convert("RGB")`.
    - do: >-
        Tokenise with `truncation=True` and pad in a collator: `DataCollatorWithPadding`, or
        `DataCollatorForSeq2Seq` when the labels vary in length too. Remove text columns from the data set.
      when: {stack: [transformers, trl, peft]}
    - do: >-
        For items that must keep their lengths, give the `DataLoader` a `collate_fn` that pads them
        (`torch.nn.utils.rnn.pad_sequence`) or returns a list.
      when: {stack: [torch], not_stack: [transformers, trl, vllm, sglang]}
    - do: >-
        For items that must keep their lengths, use `dataset.padded_batch(...)` or `dataset.ragged_batch(...)` in
        place of `batch`.
      when: {stack: [tensorflow, keras], not_stack: [torch]}
    - Loop over the items one by one and print those whose shape differs from the first.
  ask: [traceback, data-sample]
  examples:
    match:
      - 'RuntimeError: stack expects each tensor to be equal size, but got [3, 20, 20] at entry 0 and [3, 24, 20] at entry 1'
      - 'ValueError: Unable to create tensor, you should probably activate truncation and/or padding with ''padding=True'' ''truncation=True'' to have batched tensors with the same length.'
    no_match:
      - 'RuntimeError: stack expects a non-empty TensorList'

- id: array-does-not-fit-slot
  kind: shape
  title: an array is copied into a slot of another shape
  explanation: The destination was sized in advance, and this item is longer, shorter or has other channels.
  signatures:
    - 'could not broadcast input array from shape'
    - 'cannot copy sequence with size \d+ to array axis with dimension'
  steps:
    - Compare the two shapes in the message, and print the name of the item being processed when it fails.
    - >-
      Resize, pad or truncate the items to the expected shape, and give them all the same number of channels (RGB or
      grey, mono or stereo).
    - If every item fails, set the size or length in the config to what the data really has.
  ask: [traceback, data-sample]
  examples:
    match:
      - 'ValueError: could not broadcast input array from shape (64,64,4) into shape (64,64,3)'
    no_match:
      - 'ValueError: operands could not be broadcast together with shapes (5,) (6,)'

- id: input-channels-mismatch
  kind: shape
  title: the input has a different number of channels than the layer expects
  explanation: A convolution or normalisation layer is built for a fixed number of channels.
  signatures:
    - 'to have (?P<wanted>\d+) channels, but got (?P<got>\d+) channels instead'
    - 'Given groups=\d+, weight of size .{0,40}expected input'
    - 'running_mean should contain \d+ elements not \d+'
    - 'Expected weight to be a vector of size equal to the number of channels'
    - 'output with shape \[1, \d+, \d+\] doesn''t match the broadcast shape \[3, \d+, \d+\]'
    - 'The size of tensor a \(4\) must match the size of tensor b \(3\) at non-singleton dimension 0'
    - 'input depth must be evenly divisible by filter depth'
    - 'Depth of input \(\d+\) is not a multiple of input depth of filter'
    - 'input and filter must have the same depth'
    - 'Number of input channels does not match corresponding dimension of filter'
    - 'The number of input''s channels should be equal to filter''s channels'
    - 'Must provide as many biases as the (?:channel|last) dimension'
    - 'Input size incompatible with convolution kernel'
  steps:
    - do: 'Make the input channels of this layer equal those of whatever feeds it: the layer before it, or the features in your data.'
      when: {text: 'to have (?:[5-9]|\d{2,}) channels'}
    - do: 'If the input is an image, convert it on loading: `image.convert("RGB")` for 3 channels, `image.convert("L")` for 1. Grey files have 1 channel, and PNG files often 4.'
      when: {not_text: 'to have (?:[5-9]|\d{2,}) channels'}
    - do: If the channels are meant to differ, build the failing layer for that number, and give any normalisation one mean and deviation a channel. Pretrained weights for that layer will no longer fit.
      when: {not_text: 'to have (?:[5-9]|\d{2,}) channels'}
    - do: >-
        Check the order of the axes. PyTorch wants channels right after the batch, so a channels-last batch needs
        `x.permute(0, 3, 1, 2)`.
      when: {text: 'Given groups|channels instead|running_mean should|Expected weight to be a vector'}
    - do: >-
        Check the order of the axes. TensorFlow defaults to channels last, and `data_format` must agree with the
        data.
      when: {text: 'input depth|depth of input|same depth|as many biases'}
  ask: [traceback, the code that prepares the input]
  examples:
    match:
      - 'RuntimeError: Given groups=1, weight of size [64, 3, 7, 7], expected input[8, 1, 224, 224] to have 3 channels, but got 1 channels instead'
      - 'RuntimeError: output with shape [1, 28, 28] doesn''t match the broadcast shape [3, 28, 28]'
    no_match:
      - 'RuntimeError: Expected 3D (unbatched) or 4D (batched) input to conv2d, but got input of size: [28, 28]'

- id: wrong-number-of-dimensions
  kind: shape
  title: a tensor has more or fewer dimensions than the operation expects
  signatures:
    - 'Expected \d-dimensional (?:input|weight) for \d-dimensional'
    - 'Expected \dD \(unbatched\) or \dD \(batched\) input'
    - 'expected (?:\dD or )?\dD input \(got \dD input\)'
    - 'Expected input to be \d-?D or \d-?D'
    - 'input must have \d dimensions, got \d'
    - 'Dimension out of range \(expected to be in range of'
    - 'dimension specified as -?\d but tensor has no dimensions'
    - 'too many indices for tensor of dimension'
    - 'Tensors must have same number of dimensions'
    - 'number of dims don''t match in permute'
    - 'number of dimensions in the tensor input does not match the length of the desired ordering'
    - 'must be greater or equal to the number of dimensions in the tensor'
    - '(?:batch[12]|mat[12]|mat_[ab]|self) must be a (?:\dD tensor|matrix)'
    - 'Input and output must have the same number of spatial dimensions'
    - 'pic should be 2/3 dimensional'
    - 'Wrong shape: expected \d+ dims\. Received'
    - 'expected (?:min_|max_)?ndim=\d, found ndim=\d'
    - 'expected \S+ to have \d dimensions, but got array with shape'
    - 'Shape must be (?:at least |at most )?rank \d but is rank \d'
    - 'Shape \([^)]{0,40}\) must have rank'
    - 'Shapes must be equal rank, but are'
    - 'Invalid reduction dimension'
    - 'Convolution expects input with rank'
    - 'input must be \d-dimensional'
    - 'transpose expects a vector of size'
    - 'Dimension must be \d but is \d for'
    - 'Index out of range using input dim'
    - 'Invalid rank for input: \S+ Got: \d'
    - 'Expected (?:1D or )?2D array, got (?:\dD|scalar) array instead'
    - 'Found array with dim \d\. .{0,40}expected <= 2'
    - 'Buffer has wrong number of dimensions'
    - 'axis -?\d+ is out of bounds for array of dimension'
    - '''axis'' entry \d+ is out of bounds'
    - 'all the input arrays must have same number of dimensions'
    - 'zero-dimensional arrays cannot be concatenated'
    - 'axis -?\d+ out of range for \d-D Blob'
    - 'should be \d-D Tensor, but received'
    - 'The axes should be less than or equal to input tensor''s rank'
  steps:
    - do: Update the server, then turn optional features off one at a time (quantisation, speculative decoding) to find the one that triggers it.
      when: {stack: [vllm, sglang]}
    - do: Print the shape just before the failing line, and compare it with the layout that the call documents.
      when: {not_stack: [vllm, sglang, caffe]}
    - do: Check the input shape of the layer that the log was setting up, and that its `bottom` is the blob that you meant.
      when: {stack: [caffe]}
    - do: One of the items being joined has fewer axes, often because it is empty or holds one row. Give them all the same number, as with `reshape(-1, n)`.
      when: {text: 'must have same number of dimensions|zero-dimensional arrays cannot be concatenated'}
    - do: 'If the batch axis is missing, add it even for one sample: `x[None]`.'
      when: {not_stack: [vllm, sglang], not_text: 'must have same number of dimensions|zero-dimensional arrays cannot be concatenated|\d-D Blob|Invalid reduction dimension|must be (?:at most )?rank [01] |number of sizes provided'}
    - do: If there is an axis too many, drop it with `squeeze` and an explicit axis, or merge it into the batch with `x.reshape(-1, *x.shape[2:])`.
      when: {not_stack: [tensorflow, keras, caffe, vllm, sglang], not_text: 'must have same number of dimensions|zero-dimensional arrays cannot be concatenated|\d-D Blob'}
    - do: Leave the batch size out of `Input(shape=...)`, and call `.batch(n)` exactly once on a `tf.data` data set.
      when: {stack: [keras], text: 'expected (?:min_)?ndim|to have \d dimensions'}
    - do: >-
        Look upstream for a `squeeze()` without an axis, which also removes the batch axis when the batch holds one
        sample.
      when: {text: '\bsqueeze\(\)'}
    - do: If the project's own example fails too, install the framework version that it was tested with.
      when: {not_stack: [vllm, sglang, keras], not_text: 'custom code|(?:code|steps|example) to reproduce|minimal (?:reproducible |working )?example|import tensorflow as tf|(?:own|custom|my|new) (?:\w+ )?(?:data|images?|corpus|classes)|自己的|自定义|自建'}
  ask: [traceback, changes]
  examples:
    match:
      - 'RuntimeError: Expected 3D (unbatched) or 4D (batched) input to conv2d, but got input of size: [28, 28]'
      - 'IndexError: Dimension out of range (expected to be in range of [-1, 0], but got 1)'
      - 'ValueError: Input 0 of layer "lstm" is incompatible with the layer: expected ndim=3, found ndim=2. Full shape received: (None, 12)'
    no_match:
      - 'IndexError: index 4 is out of bounds for dimension 1 with size 4'

- id: model-input-shape-mismatch
  kind: shape
  title: the data does not have the shape that the model was built for
  explanation: The input's shape was fixed when the model was built or exported, and the data passed in has another.
  signatures:
    - 'is incompatible with (?:the )?layer\b(?![^.]{0,60}ndim=)'
    - 'Error when checking (?:model )?(?:input)? ?: expected \S+ to have shape'
    - 'Invalid input shape for input'
    - 'Cannot feed value of shape'
    - 'Got invalid dimensions for input'
    - 'Cannot set tensor: Dimension mismatch'
    - 'Cannot copy (?:to|from|between) a TensorFlowLite tensor.{0,80}(?:bytes|shape)'
    - 'Incompatible input shape: expected'
    - 'Check failed: datum_(?:height|width|channels) == data_mean_'
    - 'Input is not batch sized'
  steps:
    - >-
      Print the data's shape and compare it with the expected one in the message. `None`, `?` and `-1` stand for any
      size.
    - Bring the data to that shape, with the same preprocessing and channels as in training, and a leading batch axis even for one sample.
    - do: If only the height, width or length differs, you can also build or export the model again for that size.
      when: {not_stack: [caffe]}
    - do: >-
        Compute the mean file again from images of the size in use (`compute_image_mean`), or use `mean_value` in
        place of `mean_file`.
      when: {text: 'data_mean_'}
  ask: [traceback, the code that prepares the input]
  examples:
    match:
      - 'ValueError: Input 0 of layer "sequential" is incompatible with the layer: expected shape=(None, 224, 224, 3), found shape=(None, 180, 180, 3)'
      - 'ValueError: Cannot feed value of shape (64, 28, 28) for Tensor ''x:0'', which has shape ''(?, 784)'''
    no_match:
      - 'ValueError: Input 0 of layer "lstm" is incompatible with the layer: expected ndim=3, found ndim=2. Full shape received: (None, 12)'

- id: model-input-count-mismatch
  kind: shape
  title: the model gets a different number of inputs than it has
  explanation: Keras matches the arrays passed in to the model's `Input` layers one for one.
  signatures:
    - 'expects \d+ input\(s\), but it received \d+ input tensors'
    - 'expects \d+ inputs, but it received \d+ input tensors'
    - 'Expected to see \d+ array\(s\)'
  steps:
    - Print `model.inputs`, and pass one array for each, in that order or in a dict by name.
    - >-
      Make a generator or data set yield the tuple `(inputs, targets)`. A list `[inputs, targets]` is taken for two
      inputs; several inputs go in as `((a, b), targets)`.
    - do: Pass `validation_data` as a tuple `(x, y)` too, and not as a list.
      when: {text: 'validation_data'}
  ask: [traceback, the code that builds and calls the model]
  examples:
    match:
      - 'ValueError: Layer "model" expects 1 input(s), but it received 2 input tensors. Inputs received: [<tf.Tensor ''IteratorGetNext:0''>, <tf.Tensor ''IteratorGetNext:1''>]'
    no_match:
      - 'TypeError: forward() takes 2 positional arguments but 3 were given'

- id: loss-target-shape-mismatch
  kind: shape
  title: the model's output and the labels have shapes that the loss cannot pair
  explanation: Each loss expects one layout of labels, and one label for every prediction.
  signatures:
    - 'Expected input batch_size \(\d+\) to match target batch_size'
    - 'Target size \(torch\.Size\(.{0,60}must be the same as input size'
    - 'Using a target size \(torch\.Size\(.{0,60}that is different to the input size \(torch\.Size\(\[[\d, ]*\]\)\) is deprecated'
    - 'Target and input must have the same number of elements'
    - 'multi-target not supported'
    - 'only batches of spatial targets supported'
    - 'Expected target size [\[(][\d, ]+[\])], got'
    - 'input and target (?:batch or spatial sizes don''t match|shapes do not match)'
    - 'size mismatch \(got input: \['
    - '`?logits`? and `?labels`? must (?:have the same (?:shape|first dimension)|be broadcastable|be same size)'
    - '`?labels\.shape`? must equal `?logits\.shape`? except'
    - 'Rank mismatch: Rank of labels'
    - 'The shape of labels \(received .{0,40}should equal the shape of logits'
    - 'Arguments? `?target`? and `?output`? must have the same (?:rank|shape)'
    - 'Shapes \(None, (?:None|\d+)\) and \(None, \d+\) are incompatible'
    - 'Error when checking (?:model )?target: expected \S+ to have'
    - 'A target array with shape .{0,40}was passed for an output of shape'
    - 'You are passing a target array of shape'
    - 'Can not squeeze dim\[\d\], expected a dimension of 1, got'
    - 'Number of labels must match number of predictions'
    - 'label shape mismatch'
  steps:
    - >-
      Print the shapes of the output and the labels just before the loss. Their batch sizes must agree, and the
      output's width must fit the number of classes.
    - do: >-
        `CrossEntropyLoss` takes logits `(N, C, ...)` and class indices `(N, ...)`: turn one-hot labels into indices
        with `argmax(1)`, and drop a spare axis with `squeeze(1)`.
      when: {text: 'match target batch_size|multi-target|spatial (?:targets|sizes)|Expected target size|mismatch \(got input'}
    - do: >-
        Binary cross-entropy needs labels of exactly the output's shape: one column for each label, or
        `target.unsqueeze(1)` for a single output. For one class index a sample, use `CrossEntropyLoss`.
      when: {text: 'must be the same as input size|Using a target size|same number of elements'}
    - do: >-
        Use `sparse_categorical_crossentropy` for integer labels, `categorical_crossentropy` for one-hot labels, and
        `binary_crossentropy` for one output unit or several independent labels.
      when: {stack: [tensorflow, keras, tf1]}
    - do: >-
        Set `num_labels` to the number of classes in your data. Labels for tokens must be padded and truncated like
        `input_ids`.
      when: {stack: [transformers, trl, peft]}
    - do: >-
        If the batch sizes differ, look for a `view(-1, n)` or `reshape` in the model that changes the first
        dimension.
      when: {text: 'match target batch_size|same first dimension'}
  ask: [traceback, the shapes of the output and the labels]
  examples:
    match:
      - 'ValueError: Expected input batch_size (128) to match target batch_size (32).'
      - 'ValueError: Target size (torch.Size([16])) must be the same as input size (torch.Size([16, 1]))'
      - 'ValueError: Arguments `target` and `output` must have the same rank (ndim). Received: target.shape=(None,), output.shape=(None, 5)'
    no_match:
      - 'IndexError: Target 10 is out of bounds.'

- id: class-weights-length-mismatch
  kind: shape
  title: the class weights do not match the number of classes
  explanation: The loss needs exactly one weight for each class that the model outputs.
  signatures:
    - 'weight tensor should be defined either for all (?:\d+ classes )?or no classes'
  steps:
    - >-
      Give the loss one weight for each output class, counting the background and classes that never occur in the
      data.
    - >-
      Check that the model's last layer has as many outputs as the data set has classes, and that classes are on
      axis 1 of its output.
    - If the weights are computed from the data and cached in a file, delete that file after changing the classes.
  ask: [traceback, config]
  link: https://docs.pytorch.org/docs/stable/generated/torch.nn.CrossEntropyLoss.html
  examples:
    match:
      - 'RuntimeError: weight tensor should be defined either for all 5 classes or no classes but got weight tensor of shape: [4]'
    no_match:
      - 'RuntimeError: 0D or 1D target tensor expected, multi-target not supported'

- id: sample-count-mismatch
  kind: shape
  title: arrays that belong together hold different numbers of samples
  explanation: >-
    Inputs, labels and predictions are paired along their first axis, so it must have the same length in all of
    them.
  signatures:
    - 'Data cardinality is ambiguous'
    - 'Found input variables with inconsistent numbers of samples'
    - 'Input arrays should have the same number of samples as target arrays'
    - 'All input arrays \(x\) should have the same number of samples'
    - 'Size mismatch between tensors'
    - 'x and y must have same first dimension'
    - 'Mismatch in the number of predictions \(\d+\) and references'
    - 'all data must have the same batch size'
  steps:
    - Print `len()` of each array, and find the filter, split or skipped file that shortened only one of them.
    - >-
      Check that samples are on the first axis. A Python list of arrays can be read as several inputs, so stack it
      with `np.stack` first.
  ask: [traceback, the shapes of the arrays]
  examples:
    match:
      - 'ValueError: Data cardinality is ambiguous: x sizes: 800 y sizes: 1000 Make sure all arrays contain the same number of samples.'
    no_match:
      - 'ValueError: num_samples should be a positive integer value, but got num_samples=0'

- id: input-too-small
  kind: shape
  title: the input is too small for the network's kernels or padding
  explanation: Each stride and pooling step shrinks the input, and at this layer too little is left.
  signatures:
    - 'Kernel size can''t be greater than actual input size'
    - 'Calculated output size: \([^)]{1,30}\)\. Output size is too small'
    - 'Negative dimension size caused by subtracting'
    - 'Computed output size would be negative'
    - 'One of the dimensions in the output is <= 0 due to downsampling'
    - 'Padding size should be less than the corresponding input dimension'
    - 'paddings must be (?:less|no greater) than the dimension size'
    - 'Expected more than 1 spatial element when training'
    - 'kernel size exceed input'
    - 'kernel size \(\d+\) exceeds input'
  steps:
    - >-
      Resize or pad the input to at least the size that the model was designed for, and filter out very small images
      or very short clips.
    - >-
      Print the input's shape and check the order of its axes. A channel axis of 1 or 3 that is taken for the height
      or width fails in the same way.
    - To keep small inputs, remove a downsampling stage, or use smaller kernels or `same` padding.
  ask: [traceback, input-size]
  examples:
    match:
      - 'RuntimeError: Calculated padded input size per channel: (2 x 2). Kernel size: (3 x 3). Kernel size can''t be greater than actual input size'
      - 'ValueError: Negative dimension size caused by subtracting 2 from 1 for ''max_pooling2d_3/MaxPool'' (op: ''MaxPool'') with input shapes: [?,1,1,64].'
    no_match:
      - 'ValueError: Expected more than 1 value per channel when training, got input size torch.Size([1, 256, 1, 1])'

- id: batch-norm-single-sample
  kind: shape
  title: batch normalisation received a batch of one sample
  explanation: >-
    In training mode it needs more than one value a channel. The last batch of an epoch, or one GPU's share of it,
    can be a single sample.
  signatures:
    - 'Expected more than 1 value per channel when training'
  steps:
    - If this is training, pass `drop_last=True` to the `DataLoader`, and keep at least 2 samples on each GPU.
    - If this is evaluation or inference, call `model.eval()` first.
    - If only one sample fits, freeze the batch norm layers or replace them with `nn.GroupNorm`.
  ask: [traceback, command]
  examples:
    match:
      - 'ValueError: Expected more than 1 value per channel when training, got input size torch.Size([1, 256, 1, 1])'
    no_match:
      - 'RuntimeError: running_mean should contain 3 elements not 64'

- id: image-token-count-mismatch
  kind: shape
  title: the prompt's image placeholders do not match the image features
  explanation: >-
    A vision-language model needs one placeholder token for each image or video feature. Truncation that cuts into
    the placeholders is the usual reason.
  signatures:
    - '(?:Image|Video|Audio) features and (?:image|video|audio) tokens do not match'
    - 'Attempted to assign [\d +=x]{1,200} multimodal tokens to \d+ placeholders'
    - 'Mismatch in `?(?:image|video|audio)`? token count between text and'
    - 'The number of image tokens is \d+ while the number of images? given'
    - 'Number of image tokens in input_ids \(\d+\) different from num_images'
  steps:
    - do: Raise {{sequence_length}} (`cutoff_len`, `max_length`) until whole samples fit, or turn truncation off.
      when: {not_stack: [vllm, sglang]}
    - 'Make each image cost fewer tokens: shrink the images, or lower the processor''s `max_pixels` where it has one.'
    - Check that each sample has exactly one image tag for each image, and no stray tag in its text.
    - >-
      Load the processor and chat template from the same checkpoint as the model, with the `transformers` version
      that it names.
  ask: [config, data-sample, versions]
  examples:
    match:
      - 'ValueError: Image features and image tokens do not match: tokens: 1020, features 1564'
    no_match:
      - 'RuntimeError: shape mismatch: value tensor of shape [3, 2] cannot be broadcast to indexing result of shape [2, 2]'

# Older model code has no check of its own, and fails in the assignment.
- id: image-features-do-not-fit-prompt
  kind: shape
  title: the prompt has room for a different number of image features
  explanation: >-
    The image features are written into placeholder tokens, and the counts differ. Truncation that cuts into the
    placeholders is the usual reason.
  when: {text: '<image>|image_embeds|image_mask|vit_embeds|image_features|qwen[\d.]*[-_]?vl|internvl|llava'}
  signatures:
    - 'shape mismatch: value tensor of shape \[\d+, \d{3,}\] cannot be broadcast to indexing result of shape \[\d+, \d{3,}\]'
  steps:
    - >-
      Raise {{sequence_length}} (`cutoff_len`, `max_length`) until whole samples fit, or shrink the images so that
      they cost fewer tokens.
    - Check that each sample has exactly one image tag for each image, and no stray tag in its text.
  ask: [config, data-sample]
  examples:
    match:
      - |
        inputs_embeds[image_mask] = image_embeds
        RuntimeError: shape mismatch: value tensor of shape [1200, 1536] cannot be broadcast to indexing result of shape [900, 1536]
    no_match:
      - |
        boxes[keep] = refined
        RuntimeError: shape mismatch: value tensor of shape [12, 4] cannot be broadcast to indexing result of shape [9, 4]

- id: mask-shape-mismatch
  kind: shape
  title: a mask does not have the shape of the tensor that it selects from
  explanation: The mask and the tensor were made from different sizes, or one of them has an extra axis.
  signatures:
    - 'The shape of the mask \[[\d, ]*\] at index \d+ does not match'
    - 'does not match the shape of the indexed tensor'
    - 'boolean index did not match indexed array'
    - 'The shape of the [23]D attn_mask is'
    - '(?:expecting|Expected) `?key_padd(?:ing|ed)_mask\S{0,12} (?:shape of|to be)'
    - 'Attention mask should be of size'
  steps:
    - do: If you changed the image size or the backbone, make the anchor settings (feature map sizes, strides and boxes per cell) match what the network now puts out.
      when: {text: '\b8732\b|\b24564\b|multibox|\bpriors?\b'}
    - >-
      Print both shapes at the failing line. Build the mask from the same tensor, after any cropping, padding or
      filtering, and remove spare axes of size 1.
    - do: >-
        In a detector, the number of anchors must equal the number of predictions. Keep the image size, the feature
        map sizes and the number of classes in the config consistent.
      when: {text: 'anchor|prior|\bssd'}
    - do: >-
        For PyTorch's attention layers, check `batch_first`: by default the input is `(length, batch, features)`,
        while a padding mask is always `(batch, length)`.
      when: {text: 'attn_mask|key_padd'}
    - do: >-
        Install the `transformers` version that the model or project names, as the attention mask's layout has
        changed between releases.
      when: {text: 'Attention mask should be of size'}
  ask: [traceback, changes]
  examples:
    match:
      - 'IndexError: The shape of the mask [8, 1] at index 1 does not match the shape of the indexed tensor [8, 20] at index 1'
    no_match:
      - 'RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char'

- id: view-not-contiguous
  kind: shape
  title: '`view` was called on a tensor that is not contiguous'
  explanation: >-
    After a transpose, a permute or a slice, the elements may not lie in the order that `view` needs. Older PyTorch
    versions happened to return contiguous results more often.
  signatures:
    - 'view size is not compatible with input tensor''s size and stride'
    - 'input is not contiguous at'
  steps:
    - Replace `.view(...)` with `.reshape(...)` on the failing line.
    - >-
      If the line is in a library or the error comes in the backward pass, call `.contiguous()` on the tensor after
      your `permute` or `transpose`.
  ask: [traceback]
  link: https://docs.pytorch.org/docs/stable/generated/torch.Tensor.view.html
  examples:
    match:
      - 'RuntimeError: view size is not compatible with input tensor''s size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead.'
    no_match:
      - 'RuntimeError: shape ''[4, 5]'' is invalid for input of size 24'

- id: empty-tensor
  kind: shape
  title: an operation received an empty tensor
  explanation: A filter, a mask or a sample with no labels left nothing to work on.
  signatures:
    - 'cannot perform reduction function \w+ on tensor with no elements'
    - 'Expected reduction dim to be specified for input\.numel\(\) == 0'
    - 'Expected reduction dim -?\d+ to have non-zero size'
    - 'cannot reshape tensor of 0 elements into shape'
    - 'Reshape cannot infer the missing input size for an empty tensor'
    - 'Input to reshape is a tensor with 0 values, but the requested shape'
    - 'The size of tensor a \(0\) must match the size of tensor b \(\d+\) at non-singleton dimension [1-9]'
  steps:
    - >-
      Print which sample or batch fails, and handle the empty case before this line, for example by skipping it when
      a size is 0.
    - do: Filter out samples with no boxes or labels, including those that cropping leaves empty.
      when: {text: '\bb?box|anchor|detect(?:ion|or|ron)|yolo|\bssd'}
    - do: >-
        Check that the number of classes in the config matches the data, with a background class if the model needs
        one.
      when: {text: '\bb?box|anchor|detect(?:ion|or|ron)|yolo|\bssd'}
    - do: Look for empty inputs in the data, such as a blank text or a file of length 0.
      when: {not_text: '\bb?box|anchor|detect(?:ion|or|ron)|yolo|\bssd'}
  ask: [traceback, data-sample]
  examples:
    match:
      - 'RuntimeError: max(): Expected reduction dim to be specified for input.numel() == 0. Specify the reduction dim with the ''dim'' argument.'
    no_match:
      - 'RuntimeError: shape ''[-1, 400]'' is invalid for input of size 179776'

- id: unknown-static-shape
  kind: shape
  title: TensorFlow needs a size that is not known while it builds the graph
  explanation: >-
    Inside a graph some sizes are `None`, and the outputs of `tf.py_function` and of some decoders have no shape at
    all.
  signatures:
    - 'Cannot convert an unknown Dimension to a Tensor'
    - 'as_list\(\) is not defined on an unknown TensorShape'
    - 'Cannot (?:iterate over|take the length of) (?:a )?shape with unknown rank'
    - 'must have statically known rank'
    - 'dimension of the inputs (?:to `?(?:a )?Dense`? (?:layer )?)?should be defined'
    - 'of input tensor should have a defined dimension'
    - 'must be accessible via shape inference'
    - '''images'' contains no shape'
    - 'initial_value must have a shape specified'
    - 'Unrolling requires a fixed number of timesteps'
    - 'Shapes used to initialize variables must be fully-defined'
  steps:
    - Read sizes that vary with `tf.shape(x)[i]` and not `x.shape[i]`, and write `-1` for an open size in a reshape.
    - >-
      Declare the shape where it gets lost, with `x.set_shape([...])` or `tf.ensure_shape`, after `tf.py_function`,
      a generator or a decoder.
    - do: Give `Input(shape=...)` fixed sizes wherever a layer needs them to create its weights.
      when: {stack: [keras]}
  ask: [traceback, versions]
  examples:
    match:
      - 'ValueError: as_list() is not defined on an unknown TensorShape.'
    no_match:
      - 'ValueError: Shape must be rank 2 but is rank 3 for ''MatMul'' (op: ''MatMul'') with input shapes: [?,4,8], [8,2].'

- id: shape-mismatch
  kind: shape
  title: the shapes of some tensors do not fit together
  default: true
  broad: true
  when: {not_text: 'copying a param with shape|Error\(s\) in loading state_dict'}
  signatures:
    - 'Shapes \([^)]{0,60}\) and \([^)]{0,60}\) are (?:incompatible|not compatible)'
    - 'Dimension \d+ in both shapes must be equal'
    - 'incompatible shapes?\b'
    - '\b(?:dimensions?|shapes?|rank) mismatch'
    - '(?:shapes?|dimensions?) (?:do|does)(?: not|n''t) match'
    - 'must (?:have|be) the same shape'
    - 'do not have compatible shapes'
    - 'too many indices for array'
    - 'axes don''t match array'
    - 'setting an array element with a sequence'
    - 'Expected hidden(?:\[\d\])? size'
    - 'is not compatible with `?cell\.state_size'
    - 'enters the loop with shape'
    - 'Trying to create tensor with negative dimension'
    - 'negative dimensions are not allowed'
    - 'has negative dimensions'
    - '(?:Fill dimensions|Dimension -\d+) must be >= 0'
    - 'Paddings must be non-negative'
    - 'split_with_sizes expects split_sizes to sum exactly'
    - 'split dimension must be evenly divisible'
    - 'does not evenly divide'
    - 'array split does not result in an equal division'
    - 'Input shape axis \d+ must equal'
    - 'Expected shape for Tensor'
    - 'Must have updates\.shape'
    - 'Shape of passed values is'
    - 'Invalid shape \([\d, ]+\) for image data'
    - 'einsum\(\): (?:operands do not broadcast|subscript \w has size|the number of subscripts)'
    - 'Error while processing \w+-reduction pattern'
    - 'ScopeParamShapeError'
    - 'vmap got inconsistent sizes for array axes'
    - 'Index tensor must have the same number of dimensions'
    - 'Error in operator \S+ .{0,80}Shape inconsistent'
    - 'Incompatible attr in node .{0,80}expected [\[(]'
    - 'Check failed: (?:bottom|top)\[\w+\]->(?:shape|count|num|channels|height|width)\('
    - 'Check failed: .{0,40}(?:CheckShape|ndims? [<=>]|dims == )'
    - 'InvalidArgument\w{0,60}\)?:? .{0,30}The (?:\w+ )?(?:shape|dimension|dims|rank) of'
    - 'The shape of Input\(\w+\) should be'
    - 'Expected \w*dims\S{0,200} == \S+, but received'
    - 'Trying to share variable \S+ but specified shape'
    - 'Invalid value in tensor used for shape'
    - 'y_true and y_pred contain different number of classes'
    - 'tensor is not a torch image'
    - 'decrease dim should be 1'
    - 'Only one dimension value of ''shape'' in reshape can be -1'
    - '''shape'' for expand\w* op must be'
    - 'expected (?:stride|padding|dilation|kernel_size|output_size) to be a single integer value or a list of'
    - 'Found a sample_weight array'
    - 'Expected \w+(?:\.|->)(?:dims|size|numel)\(\)\S{0,12} [=<>]=? \S+, but received'
    - 'Check failed: .{0,60}(?:shape_?\.Size\(\)|\.ndim\(\)|\wshape(?:\[\d\])? ==)'
    - '\b(?:wrong|unexpected|inconsistent|mismatched|bad) (?:input |output |tensor |target )?(?:shapes?|dimensions?)\b(?=\W{0,2}[(\[:])'
    - '[Ee]xpected (?:input |tensor |a tensor )?(?:of |with |to have )?shape .{1,80}(?:but )?(?:got|found|received)'
    - 'Length of values \(\d+\) does not match length of index'
    - 'Length mismatch: Expected axis has'
    - '(?:All )?arrays must (?:all )?be (?:of the )?same length'
    - 'should be a 1d array, got an array of shape'
    - 'Data must be 1-dimensional'
    - 'Sizes of input arguments do not match'
    - 'Invalid number of channels in input image'
    - 'features, but \w+ is expecting \d+ features'
    - 'can only specify one unknown dimension'
    - 'only one dimension can be inferred'
    - 'repeats must have the same size as input'
    - 'a Tensor with \d+ elements cannot be converted to Scalar'
    - 'Input (?:image )?(?:height|size|width) \([\d*x ]+\) doesn''t match model'
    - 'must be of (?:shape|size) (?:[(\[]|batch_size)'
    - 'Need value\.shape >= size'
    - 'Tensor''s dimension is out of bound'
  symptoms:
    - '(?:shape|dimension|dim)s? (?:mismatch|error|problem|issue)'
    - '(?:mismatch(?:ed|ing)?|incompatible|wrong|invalid) (?:input |tensor |output )?(?:shape|dimension)s?\b'
    - '(?:shape|dimension)s? (?:do|does)(?: not|n''t) match'
    - '(?:维度|形状|尺寸|shape ?)(?:不匹配|不一致|对不上|不对|错误)'
    - '\b(?:tensor )?sizes? (?:mismatch|error)\b'
    - '(?:can.?t|can ?not|unable to) (?:reshape|broadcast)'
    - 'expected \d+ channels'
    - '维度[^。\n，]{0,4}(?:报错|出错|有问题)'
  steps:
    - do: Put `ToTensor()` before `Normalize`, which takes one tensor of shape (channels, height, width).
      when: {text: 'tensor is not a torch image'}
    - do: If the array holds labels, it may be empty. Check that the label files were found, and skip samples that have none.
      when: {text: 'too many indices for array', frames: 'label|target|box|anno'}
    - do: Compare the sizes in the message with the shapes that the log prints for each layer as the net is set up.
      when: {stack: [caffe]}
    - do: Update the server, then turn optional features off one at a time to find the one that triggers it.
      when: {stack: [vllm, sglang]}
    - do: Print the shapes of the inputs at the failing line, and trace the unexpected one back to where it is made.
      when: {not_text: 'tensor is not a torch image', not_stack: [vllm, sglang, caffe]}
    - do: 'Compare your data and settings with an example that works: the number of dimensions, the input size, the channels and the classes.'
      when: {not_stack: [vllm, sglang], not_text: 'tensor is not a torch image|custom code|(?:code|steps|example) to reproduce|minimal (?:reproducible |working )?example'}
  ask: [traceback, changes]
  examples:
    match:
      - 'RuntimeError: Expected hidden[0] size (1, 8, 32), got [1, 16, 32]'
    no_match:
      - 'RuntimeError: mat1 and mat2 shapes cannot be multiplied (32x2048 and 512x10)'

- id: export-mode-fixes-shapes
  kind: shape
  title: the model is in export mode, which fixes its shapes
  explanation: With `ONNX_EXPORT` on, the detection layers expect a batch of one image of a fixed size.
  when: {text: 'ONNX_EXPORT ?(?:=|is set to|to) ?True'}
  signatures:
    - 'is invalid for input (?:of size|with)'
  steps:
    - Keep `ONNX_EXPORT = False` for training and testing, and switch it on only to export the trained weights.
    - For the export, pass one image of the size that the export code sets.
  ask: [command]
  examples:
    match:
      - |
        Training yolov3 with ONNX_EXPORT = True:
        RuntimeError: shape '[1, 3, 85, 13, 13]' is invalid for input of size 344760
    no_match:
      - "RuntimeError: shape '[1, 3, 85, 13, 13]' is invalid for input of size 344760"
