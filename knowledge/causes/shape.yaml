- id: matmul-size-mismatch
  kind: shape
  title: the last size of a layer's input is not the one that its weights were built for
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
    - 'dot_general requires contracting dimensions to have the same shape'
    - 'matmul: Input operand \d has a mismatch in its core dimension'
    - 'shapes \([\d, ]+\) and \([\d, ]+\) not aligned'
    - 'Input size incompatible with inner product parameters'
    - 'dot shape error'
    - 'first matrix''s width must be equal with second matrix''s height'
    - 'input\.size\(-1\) must be equal to input_size\. Expected (?P<wanted>\d+), got (?P<got>\d+)'
    - 'Matrix size-incompatible: In\[0\]: \[\d+, ?(?P<got>\d+)\], In\[1\]: \[(?P<wanted>\d+),'
    - 'Dimensions must be equal, but are (?P<got>\d+) and (?P<wanted>\d+) for .{0,160}(?:= |op: .)(?:Batch)?MatMul'
  steps:
    - do: Load the base model without 4-bit quantisation before merging adapters or copying its weights. A `1xN` weight is a packed 4-bit one, used without its `bitsandbytes` state.
      when: {message: 'and 1x\d{5}'}
      final: true
    - do: 'Use a ControlNet, LoRA and text encoder made for the same base model: the text features are 768 wide in Stable Diffusion 1.5, 1024 in 2.x and 2048 in SDXL.'
      when: {message: 'x(?:768|1024|2048) and (?:768|1024|2048)x(?:320|640|1280)\)', text: 'diffusion|diffusers|sdxl|controlnet|comfy|webui|unet'}
      final: true
    - do: Set the recurrent layer's `input_size` to {{got}}, the features in each step of your data (it is now {{wanted}}), and keep features on the last axis.
      when: {message: 'equal to input_size'}
      final: true
    - do: 'This layer gets {{got}} features and was built for {{wanted}}. See where {{got}} comes from: if it follows your input''s size, use the size that the model was designed for, or set `in_features` to {{got}}; if it is an encoder''s width, use the encoder and config that belong together.'
      topic: layer-size
    - do: See whether the size that reaches this layer changes with your input. If so, use the input size that the model was designed for, or set the layer's `in_features` to match; if not, the config's hidden size does not fit the encoder or pretrained weights.
      when: {not_message: 'multiplied \(\d|m1: \[\d|Expected \d+, got|In\[0\]: \[\d|but are \d|inner product'}
      topic: layer-size
    - do: Feed the input size that the model was trained with, or rename the `InnerProduct` layer so that it is trained afresh. Its weights fit only one size.
      when: {message: 'inner product parameters'}
    - do: 'If you changed no sizes, check the input''s axes just before this layer: the features must come last. A stray `unsqueeze`, transpose or flatten puts another size there.'
      when: {not_stack: [transformers, trl, peft, vllm, sglang, caffe]}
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
    - do: Fit a second scaler on the target column alone, and invert the predictions with that one. This one was fitted on another number of columns.
      when: {message: 'non-broadcastable output operand|operands could not be broadcast', frames: 'preprocessing/_?data\.py in inverse_transform'}
      final: true
    - do: Resume with the same model, frozen layers and class count as the run that saved the checkpoint, or load only the weights. The saved optimizer state no longer fits the parameters.
      when: {code: 'exp_avg|buf\.mul_|_foreach_(?:lerp|add|mul)'}
      final: true
    - do: If your data has its own classes, set their number everywhere in the config, in every head, and in the names file. {{stock}} looks like the default data set's.
      when: {message: '[(\[, ](?P<stock>21|80|81|85|91)[),\]]', text: 'classes|类别|coco|\bvoc', not_message: 'dimension [023]\b', not_stack: [transformers, trl, peft, vllm, sglang]}
      topic: classes
    - do: Set {{classes}} to cover every label, in the model's config and the data's alike. The count by class has met a class id beyond it.
      when: {code: 'bincount'}
      final: true
    - do: Resize or pad the input so that its height and width are multiples of 32. Other sizes get rounded when downsampled, and no longer fit the skip connection or the target.
      when: {message: 'a \((\d{0,3})\d\) must match the size of tensor b \(\1\d\) at non-singleton dimension [234]|shapes: \[(\d+),\d+,(\d{0,3})\d,\d+\] vs\. \[\2,\d+,\3\d,\d+\]', not_message: 'tensor [ab] \(\d\)', not_text: '\bbert|tokeniz|attention|attn|\bseq_?len', not_stack: [transformers, trl, peft, vllm, sglang]}
      topic: stride
    - do: Use the input size that the anchors were generated for, or regenerate them for your size and backbone. One of these sizes is a detector's usual number of anchors.
      when: {message: '\b(?:8732|24564|8400|2100|10647|25200)\b'}
    - do: If this is in the loss, give the last layer one unit for each class, and use `sparse_categorical_crossentropy` for integer labels or `categorical_crossentropy` for one-hot ones.
      when: {message: 'shapes: \[(\d+),\d+\] vs\. \[\1(?:,\d+)?\]', stack: [keras]}
      topic: classes
    - do: Convert every image to three channels on loading, with `.convert("RGB")`. One of these shapes is that of a grey or RGBA image.
      when: {message: 'shapes \(\d{2,}, ?\d{2,}(?:, ?[14])?\) \((?:\d+, ?\d+, ?)?3,?\)|shapes \(\d{2,}, ?\d{2,}, ?3\) \(\d+, ?\d+(?:, ?[14])?\)'}
      topic: channels
      final: true
    - do: Set the number of keypoints to yours wherever it is fixed, including the evaluation's `sigmas`. COCO's default is 17.
      when: {message: '\(17,\)', text: 'keypoint|\bpose|sigmas|joints|关键点'}
    - do: If the model or project brings its own attention code, install the `transformers` version that it names. Mask, cache and rotary shapes differ between releases.
      when: {stack: [transformers], code: 'attn_weights|attention_mask|causal_mask|rotate_half|\bcos\b|past_key', not_stack: [vllm, sglang]}
      topic: transformers-version
    - do: Sizes {{first}} and {{second}} are usually heights, widths or lengths. If they come from two inputs, such as a sample and its label, resize or pad both alike; if from inside the network, use the input size that it was trained on, or a multiple of 32.
      when: {message: 'non-singleton dimension [234]', not_message: 'tensor [ab] \([1-4]\)', not_stack: [transformers, trl, peft, vllm, sglang]}
      topic: which-size
    - do: See which of {{first}} and {{second}} is your batch size or follows from it. A short last batch needs `drop_last=True`, and a batch split over GPUs needs one GPU. If neither does, they count items, such as labels, classes or anchors, that the config and the data must agree on.
      when: {message: 'non-singleton dimension 0', not_stack: [transformers, trl, peft, vllm, sglang]}
      topic: which-size
    - do: Find which of {{first}} and {{second}} comes from the config and which from the data. For classes or channels, set the config to match the data and the weights; for a length, pad or cut inputs, masks and labels alike; for exact multiples, check the labels' layout.
      when: {message: 'non-singleton dimension [1-4]', not_stack: [vllm, sglang]}
      topic: which-size
    - do: See on which axis the two shapes differ. On the samples' axis, inputs and labels differ in number, or a short last batch meets a fixed batch size. On height, width or length, resize both alike. On classes or channels, make the config match the data.
      when: {not_message: 'non-singleton dimension \d', not_stack: [vllm, sglang]}
      topic: which-size
    - do: If the project's own example fails the same way, update the project, and use the framework version that it was tested with.
      when: {not_text: '\b(?:own|custom|my|new|different) (?:\w+ )?(?:data|images?|corpus|classes)|自己的|自定义|自建'}
      topic: requirements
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
  when: {text: 'position_embed|position_ids|token_type_ids|pos_emb|positional|max_position|sequence length is longer|self\.pe\b'}
  signatures:
    - 'The size of tensor a \((?:[6-9]\d\d|5[2-9]\d|51[3-9]|\d{4,})\) must match the size of tensor b \((?P<limit>512)\) at non-singleton dimension 1'
    - 'The size of tensor a \((?:7[89]|[89]\d|\d{3,})\) must match the size of tensor b \((?P<limit>77)\) at non-singleton dimension 1'
    - 'The size of tensor a \(\d{4,}\) must match the size of tensor b \((?P<limit>1024|2048|4096)\) at non-singleton dimension [13]'
    - 'The expanded size of the tensor \(\d{3,}\) must match the existing size \((?P<limit>512|514)\) at non-singleton dimension 1'
    - 'The size of tensor a \(\d{4,}\) must match the size of tensor b \((?P<limit>1000|5000)\) at non-singleton dimension [01]'
  steps:
    - do: 'Cut the inputs to {{limit}} tokens, special tokens included: tokenise with `truncation=True, max_length={{limit}}`, or lower the script''s maximum sequence length to that.'
      topic: sequence-length
    - To keep all of a long text, split it into windows of at most {{limit}} tokens and run each separately.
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
  title: a reshape asks for a shape that the number of values does not fill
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
    - do: In the cfg, set `classes=` to your number of classes in every `[yolo]` section, and `filters=` to 3 × (classes + 5) in the convolution just before each.
      when: {message: '\[(?!1\b)\d+(?:,| x) 3(?:,| x) \d+(?:,| x) (?:\d\d?|1[0-5]\d)(?:,| x) \d+\]', text: 'yolo|darknet|anchors'}
      topic: yolo-filters
      final: true
    - do: If this comes while loading a Darknet `.weights` file, use the cfg and class count that it was saved with, and check that the file is complete. The target shape is a convolution's weights.
      when: {message: '[(\[](?:32|64|128|255|256|512|1024), ?\d{2,4}, ?(?:1, ?1|3, ?3)[)\]]', not_text: 'fuse'}
    - do: Set {{classes}} to cover every id in the masks and the predictions, and ignore 255. A larger id makes the confusion matrix longer than classes × classes.
      when: {code: 'bincount|minlength|confusion|_hist\('}
      final: true
    - do: If the array is read from a file, download or generate that again, and check its type and dimensions. A file that is cut short or in another format holds another number of values.
      when: {message: 'cannot reshape array', code: 'frombuffer|fromfile|fromstring|np\.load\(|read_array|array\.shape = |memmap|BytesIO'}
    - do: Check that your `transformers` is at least the version in the model's `config.json`. An older one can ignore `num_key_value_heads` or `head_dim`, and split the heads wrongly.
      when: {stack: [transformers], code: '_proj\(|(?:key|query|value)_states|num_heads'}
      topic: transformers-version
    - do: Resize or pad the input so that its height and width are multiples of the window size times the patch stride (224 for a window of 7). Other sizes cannot be cut into whole windows.
      when: {message: '\[\d+, \d+, (?:7, \d+, 7|8, \d+, 8|12, \d+, 12), \d+\]'}
      final: true
    - do: Make the input's height and width multiples of the patch size times any downsampling before it (16 or 32 in most models). Other sizes cannot be cut into whole patches.
      when: {code: '(?<!dis)patch|pixel_(?:un)?shuffle|window_(?:size|partition)'}
      topic: stride
    - do: If the reshape is in the TFRecord reader, create the records again with the size and channels that it asks for, and decode them with the type that they were written in.
      when: {message: 'Input to reshape is a tensor', text: 'tfrecord|decode_raw'}
    - do: Divide the number of values by the target's sizes to see which is off. If it is the batch, take the batch size from the tensor or drop the short last batch. If it is the input size, channels, classes or items a sample, make the config and samples agree.
      when: {not_stack: [vllm, sglang]}
      topic: own-sizes
    - do: The fixed width {{width}} does not fit this input. If it flattens a feature map, use the input size that the network was designed for, or write `x.view(x.size(0), -1)` and resize the next layer.
      when: {message: '\[-1(?:,| x) (?P<width>\d{3,})\]', not_code: 'vocab|logits', not_stack: [transformers, trl, peft, vllm, sglang]}
      topic: input-size
    - do: Run on one GPU, with `CUDA_VISIBLE_DEVICES=0`, or read the batch size from the tensor. `DataParallel` gives each GPU only a part of the batch that a reshape may assume whole.
      when: {frames: 'parallel_apply', not_stack: [transformers, trl, peft, vllm, sglang]}
      topic: one-gpu
    - do: If the project's own example fails the same way, update the project, and use the framework version that it was tested with.
      when: {not_text: '\b(?:own|custom|my|new|different) (?:\w+ )?(?:data|images?|corpus|classes)|自己的|自定义|自建'}
      topic: requirements
  ask: [traceback, changes]
  examples:
    match:
      - 'RuntimeError: shape ''[-1, 400]'' is invalid for input of size 179776'
      - 'ValueError: cannot reshape array of size 2352 into shape (28,28)'
    no_match:
      - 'RuntimeError: cannot reshape tensor of 0 elements into shape [0, -1] because the unspecified dimension size -1 can be any value and is ambiguous'

- id: yolo-head-size-mismatch
  kind: shape
  title: '`filters` and `classes` in the YOLO cfg do not agree'
  when: {text: 'yolo|darknet', not_frames: 'load_\w{0,60}weights|load_darknet', not_message: '\[1(?:,| x) 3(?:,| x) 85\b', not_text: 'ONNX_EXPORT ?(?:=|is set to|to) ?True'}
  signatures:
    - 'shape ''?\[\d+, [1-9], \d+, \d+, \d+\]''? is invalid for input of size'
    - 'size ''?\[\d+ x [1-9] x \d+ x \d+ x \d+\]''? is invalid for input with'
  steps:
    - do: In the cfg, set `classes=` to your number of classes in every `[yolo]` section, and `filters=` to 3 × (classes + 5) in the convolution just before each (18 for one class).
      topic: yolo-filters
      final: true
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
    - do: Give every sample one shape in the data set, or batch with a padding `collate_fn` or a batch size of 1. For images, resize to one height and width and use `.convert("RGB")`.
      when: {frames: 'collate'}
      topic: same-size
      final: true
    - do: Set `classes` and `filters` (3 × (classes + 5)) in the cfg for every YOLO head. One of them still has the 80-class default, which is 85 wide.
      when: {message: '(?:Got|Expected size) (?:85 (?:and|but got size) \d+|\d+ (?:and|but got size) 85)\b'}
      topic: yolo-filters
      final: true
    - do: 'Compare the two sizes that differ. Nearly equal heights or widths come from rounding in downsampling: make the input''s sides multiples of the total stride, usually 32. If one is double the other, a skip connection joins the wrong layers. If they are separate inputs, resize them alike.'
      when: {not_message: 'input array dimensions|\d in dimension 0|except in dimension 0\. Expected', not_text: '\bbert|tokeniz|\bseq_?len', not_stack: [transformers, trl, peft, vllm, sglang]}
      topic: stride
    - do: See what the two differing sizes count. If one is the batch size, build the joined tensor from `x.size(0)`, or pass `drop_last=True`. If they are lengths or sides, pad or resize the pieces alike; if features or classes, make the config match the data.
      when: {not_message: 'input array dimensions', not_stack: [vllm, sglang]}
      topic: stride
    - do: Compare the shapes of the arrays that are joined. An empty one means that a file or filter gave nothing, so skip it. Samples of another size need resizing or padding, and columns that belong together, such as data and labels, need the same number of rows.
      when: {message: 'input array dimensions'}
  ask: [traceback, input-size]
  examples:
    match:
      - 'RuntimeError: Sizes of tensors must match except in dimension 1. Expected size 14 but got size 13 for tensor number 1 in the list.'
      - 'ValueError: A `Concatenate` layer requires inputs with matching shapes except for the concat axis. Got inputs shapes: [(None, 24, 24, 64), (None, 25, 25, 64)]'
    no_match:
      - 'RuntimeError: stack expects each tensor to be equal size, but got [3, 20, 20] at entry 0 and [3, 24, 20] at entry 1'

- id: samples-differ-in-size
  kind: shape
  title: the samples differ in size, so they cannot be stacked into a batch
  signatures:
    - 'stack expects each tensor to be equal size'
    - 'each element in list of batch should be of equal size'
    - 'Trying to resize storage that is not resizable'
    - 'Unable to create tensor, you should probably activate (?:truncation and/or )?padding'
    - 'expected sequence of length \d+ at dim \d+ \(got \d+\)'
    - 'Cannot batch tensors with different shapes'
    - 'Cannot add tensor to the batch: number of elements does not match'
    - 'all input arrays must have the same shape'
    - 'Can''t convert non-rectangular Python sequence to Tensor'
    - 'Shapes of all inputs must match'
    - 'could not broadcast input array from shape \(\d{2,}, ?\d{2,}, ?3\) into shape \(\d+(?:, ?\d{2,})?,?\)'
  steps:
    - do: Convert every image with `.convert("RGB")` when it is loaded. Some files are grey or have an alpha channel.
      when: {message: 'got \[[134], (\d+), (\d+)\] at entry 0 and \[[134], \1, \2\]|from shape \(\d+, ?\d+, ?3\) into shape \(\d+, ?\d+\)'}
      topic: channels
      final: true
    - do: Load every image with `.convert("RGB")` and resize all to one size. A single grey image, or one of another size, among them gives this error.
      when: {message: 'could not broadcast'}
      final: true
    - do: Resize or crop all images to one height and width in the transform, such as `Resize((h, w))`, or use a batch size of 1. `Resize` with one number keeps each image's aspect ratio.
      when: {message: 'got \[[13], \d{2,}, \d{2,}\] at entry|got \[\d{2,}, \d{2,}, 3\] at entry'}
      final: true
    - do: Tokenise with `padding=True, truncation=True`, or pad in a collator (`DataCollatorForSeq2Seq` when the labels vary in length too), and remove the text columns from the data set.
      when: {stack: [transformers, trl, peft], message: 'Unable to create tensor|expected sequence of length|got \[(?:1, )?\d+\] at entry|each element in list'}
      final: true
    - do: Give the `DataLoader` a `collate_fn` that keeps boxes and labels as lists. Images hold different numbers of objects, so the default one cannot stack them.
      when: {message: 'got \[\d+, [4-6]\] at entry|each element in list', text: '\bb?box|anchor|detect(?:ion|or|ron)|yolo|\bssd|rcnn|检测'}
      final: true
    - do: 'If you already pass a `collate_fn`, check that this loader really gets it: the traceback ends in the default one.'
      when: {text: 'custom .?collate|own .?collate', frames: 'collate\.py'}
    - do: For samples of varying length, give the `DataLoader` a `collate_fn` that pads them (`torch.nn.utils.rnn.pad_sequence`), or use a batch size of 1.
      when: {stack: [torch], not_stack: [vllm, sglang], not_text: 'custom .?collate', not_message: 'all input arrays|Shapes of all|Cannot (?:batch|add)'}
    - do: Resize every element before `batch`, or use `dataset.padded_batch(...)` for elements that must keep their lengths.
      when: {message: 'Cannot batch tensors|Cannot add tensor to the batch|non-rectangular'}
      final: true
    - Resize, crop or pad every sample to one shape, with the same number of channels, when it is loaded.
  ask: [traceback, data-sample]
  examples:
    match:
      - 'RuntimeError: stack expects each tensor to be equal size, but got [3, 20, 20] at entry 0 and [3, 24, 20] at entry 1'
      - 'ValueError: Unable to create tensor, you should probably activate truncation and/or padding with ''padding=True'' ''truncation=True'' to have batched tensors with the same length.'
    no_match:
      - 'RuntimeError: stack expects a non-empty TensorList'

- id: array-does-not-fit-slot
  kind: shape
  title: an array is copied into a place of another shape
  when: {not_message: 'from shape \(\d{2,}, ?\d{2,}, ?3\) into shape \(\d+,?\)'}
  signatures:
    - 'could not broadcast input array from shape'
    - 'cannot copy sequence with size \d+ to array axis with dimension'
  steps:
    - do: Convert the audio to mono, for example with `ffmpeg -i in.wav -ac 1 out.wav`. This file has two channels, and the code expects one.
      when: {message: 'from shape \(\d{3,}, ?2(?:, ?1)?\)', text: 'audio|wav|speech|sound'}
      final: true
    - do: Convert every image to the same mode on loading, such as `.convert("RGB")`. This one has the right size but another number of channels.
      when: {message: 'from shape \((\d{2,}), ?(\d{2,})(?:, ?[134])?\) into shape \(\1, ?\2(?:, ?[134])?\)'}
      topic: channels
      final: true
    - do: Resize all images to one size, the one set in the config, before they are loaded. This one is {{height}} × {{width}}.
      when: {message: 'from shape \((?P<height>\d{2,}), ?(?P<width>\d{2,}), ?[134]\) into shape \(\d{2,}', not_code: '\w:\w[^\n]{0,200}\Z'}
      final: true
    - do: Truncate or split the long samples to {{room}} items. This one has {{length}}.
      when: {message: 'sequence with size (?P<length>\d+) to array axis with dimension (?P<room>\d{2,})'}
      final: true
    - do: If {{wanted}} is a feature size in the config, set it to {{got}}, which is what this data has, or extract the features again with {{wanted}}.
      when: {message: 'from shape \((\d+), ?(?P<got>\d+)\) into shape \(\1, ?(?P<wanted>\d+)\)'}
      final: true
    - The first shape is the data's, and the second is the room made for it. If that room is a size or maximum length from the config, set it to fit, or resize, pad or cut the samples. If it is a slice, check that it stays inside the array.
    - do: 'If the line builds one array from a list, the items differ in shape: bring them to one shape, or keep them as a list.'
      when: {code: '(?:as(?:any)?array|np\.array|np\.save)\('}
  ask: [traceback, data-sample]
  examples:
    match:
      - 'ValueError: could not broadcast input array from shape (64,64,4) into shape (64,64,3)'
    no_match:
      - 'ValueError: operands could not be broadcast together with shapes (5,) (6,)'

- id: input-channels-mismatch
  kind: shape
  title: the input has a different number of channels than the layer expects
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
    - 'non-broadcastable output operand with shape \(\d+,\d+,1\) doesn''t match the broadcast shape \(\d+,\d+,3\)'
  steps:
    - do: 'Give `Normalize` one value for grey images, `transforms.Normalize((0.5,), (0.5,))`, or convert them to RGB if the model takes three channels.'
      when: {message: 'doesn''t match the broadcast shape'}
      final: true
    - do: Move the channels to the second axis with `x.permute(0, 3, 1, 2)`. The batch is channels-last, and PyTorch reads its height as the channels.
      when: {message: 'input\[\d+, \d{2,}, \d+, (\d+)\] to have \1 channels'}
      topic: axis-order
      final: true
    - do: Swap the last two axes with `x.permute(0, 2, 1)`. `Conv1d` takes (batch, channels, length), and this input has its channels last.
      when: {message: 'input\[\d+, \d+, (\d+)\] to have \1 channels'}
      topic: axis-order
      final: true
    - do: The input has four channels where three are expected. If the fourth is a PNG's alpha, load with `Image.open(path).convert("RGB")`. If you want it, build the first layer and the normalisation for 4, without that layer's pretrained weights.
      when: {message: 'to have 3 channels, but got 4 |tensor a \(4\) must|4 vs\.? 3\b'}
      topic: channels
      final: true
    - do: Load the images with `.convert("RGB")`, or set the model's input channels to 1 if all of them are grey. It is built for three channels and got one.
      when: {message: 'to have 3 channels, but got 1 |\b1 vs\.? 3\b'}
      topic: channels
      final: true
    - do: Load the images as grey, with `.convert("L")` or `transforms.Grayscale()`, or set the model's input channels to 3. The loader gives RGB to a model built for one channel.
      when: {message: 'to have 1 channels, but got 3 |\b3 vs\.? 1\b'}
      topic: channels
      final: true
    - do: Set `num_features` of the batch norm to {{got}}, the channels that the layer before it puts out. It is now {{wanted}}.
      when: {message: 'should contain (?P<got>\d+) elements not (?P<wanted>\d+)'}
    - do: If {{wanted}} is the right number of features, move them to the second axis before the batch norm, with `x.transpose(1, 2)`.
      when: {message: 'should contain \d+ elements not (?P<wanted>\d+)'}
      final: true
    - 'This layer takes {{wanted}} channels and gets {{got}}. If it is the first, fix the input: its channels or features belong on the second axis, as many as the config says. If it is deeper, set its `in_channels` to the preceding layer''s width, or use the config of these weights.'
    - do: If this is the first layer, give the input the same number of channels as in training (grey or RGB), on the last axis unless `data_format` says otherwise.
      when: {message: 'input depth|depth of input|same depth|as many biases|dimension of filter'}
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
    - 'Found array with dim \d\. .{0,40}expected <= 2'
    - 'Buffer has wrong number of dimensions'
    - 'axis -?\d+ is out of bounds for array of dimension'
    - '''axis'' entry \d+ is out of bounds'
    - 'all the input arrays must have same number of dimensions'
    - 'zero-dimensional arrays cannot be concatenated'
    - 'axis -?\d+ out of range for \d-D Blob'
    - 'should be \d-D Tensor, but received'
    - 'The axes should be less than or equal to input tensor''s rank'
    - 'Expected (?:1D or )?2D array, got (?:\dD|scalar) array instead'
    - 'zero-dimensional tensor \(at position \d+\) cannot be concatenated'
    - '(?:iteration over|len\(\) of) a 0-d tensor'
    - 'For unbatched 2-D input, hx (?:and cx )?should also be 2-D'
  steps:
    - do: Leave the batch size out of the shape given to `summary`, so that it is one sample's. The summary adds a batch axis itself.
      when: {text: 'summary\(', message: 'must have 3 dimensions, got 4|dimensional weight.{0,80}size \[2, |got [56]-dimensional|conv\dd, but got input of size: \[2, '}
      final: true
    - do: Join scalars with `torch.stack` in place of `torch.cat`. Since PyTorch 0.4 a loss or a sum has no dimensions.
      when: {message: 'zero-dimensional tensor'}
      final: true
    - do: Check the data path and the filters, because the array is empty, so no samples reached this call.
      when: {message: 'array=\[\]'}
      final: true
    - do: Flatten each sample to one row, with `x.reshape(len(x), -1)`. This call takes only a table of rows and columns.
      when: {message: '2D array, got [134]D|Found array with dim'}
      final: true
    - do: Pass the loss the model's scores of shape (batch, classes), not their `argmax` or a squeezed tensor. For one output a sample, use `BCEWithLogitsLoss`.
      when: {message: 'range of \[-1, 0\], but got 1', code: 'cross_entropy|nll_loss'}
    - do: Convert the image to three channels on loading. A grey one has no channel axis to permute.
      when: {message: 'in permute|desired ordering', code: 'permute\(\(?2, ?0, ?1'}
      topic: channels
      final: true
    - do: Give the recurrent or 1-D layer data of shape (samples, steps, features), for example with `x[..., None]`, and set `return_sequences=True` on any RNN that feeds another.
      when: {message: 'ndim=3, found ndim=2|to have 3 dimensions, but got array with shape \(\d+, \d+\)'}
      topic: add-axis
      final: true
    - do: Give the input the shape (samples, features), with `x.reshape(-1, 1)` for one feature or `x[None]` for one sample, or batch the data set with `.batch(n)`.
      when: {message: 'min_ndim=2, found ndim=1|2D array, got (?:1D|scalar)'}
      topic: add-axis
      final: true
    - do: If `input_shape` includes the batch size, or the data set is batched twice, remove one of them. Keras adds the batch axis itself.
      when: {message: 'ndim=3, found ndim=4|ndim=4, found ndim=5'}
    - do: If the input comes from a convolution or an embedding, which adds an axis, merge or pool that axis with `Reshape` before this layer.
      when: {message: 'ndim=3, found ndim=4'}
    - do: Make the labels the same rank as the model's output. Put `Flatten()` or a pooling layer before the last `Dense` if they are one row a sample.
      when: {message: 'checking (?:model )?target'}
    - do: If the data set returns several crops or clips a sample, merge them into the batch with `x.reshape(-1, *x.shape[2:])`. If the extra axis has size 1, `squeeze` it.
      when: {message: 'Expected 4-dimensional input.{0,80}size \[(?:\d+, ){4}\d|Expected 5-dimensional input.{0,80}size \[(?:\d+, ){5}\d|conv2d, but got input of size: \[(?:\d+, ){4}\d|got 5D input'}
      final: true
    - do: If the batch axis is missing, add it even for one sample, with `x.unsqueeze(0)`; grey images need a channel axis too, with `x.unsqueeze(1)`.
      when: {message: 'Expected [345]-dimensional input|input to conv|expected [345]D input|number of spatial dimensions'}
      topic: add-axis
    - do: See which axis the tensor lacks or has too many. A single sample needs its batch axis (`x[None]`), which a bare `squeeze()` also removes; grey or mono data needs a channel axis; empty or one-row labels load flat, so skip them or use `reshape(-1, n)`.
      when: {not_stack: [vllm, sglang]}
      topic: add-axis
    - do: If the code is unchanged, install the framework version that the project was written for. Releases differ in which axes reductions, indexing and layers keep.
      when: {not_stack: [vllm, sglang]}
      topic: requirements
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
    - do: Compute the mean file again from images of the size in use (`compute_image_mean`), or use `mean_value` in place of `mean_file`. It was made from images of another size.
      when: {message: 'data_mean_'}
      final: true
    - do: Convert the image to three channels on loading, with `Image.open(path).convert("RGB")`. It has a fourth, alpha channel, as PNG files often do.
      when: {message: ', 3\).{1,40}, 4\)|, 4\) for Tensor.{1,120}, 3\)'}
      topic: channels
      final: true
    - do: Load the images with as many channels as the model's input has (`color_mode="rgb"` for 3, `"grayscale"` for 1). One side is grey and the other RGB.
      when: {message: '\d\d, 3\).{1,100}\d\d, 1\)|\d\d, 1\).{1,100}\d\d, 3\)|to have value [13],? but received input with shape .(?:\w+, ){3}[13]\W'}
      topic: channels
      final: true
    - do: Add a batch axis with `np.expand_dims(x, 0)`, or batch the data set with `.batch(n)`. The model was given a single sample without one.
      when: {message: 'expected shape=\(None, (\d+), \d+, \d\), found shape=\((?:None|32|\1), \d+, \d\)|value of shape \((\d+), \d+, \d\) for Tensor.{1,120}\((?:\?|None|1), \2,'}
      topic: add-axis
      final: true
    - do: The model got one value a sample where it expects an array. If those are paths, load the files first; if they are class indices, one-hot encode or reshape them.
      when: {message: 'value of shape \(\d+,\) for Tensor'}
      final: true
    - do: The model was built for {{wanted}} classes, features or steps, and this data has {{got}}. Preprocess it as in training, or build the model for {{got}}.
      when: {message: 'value of shape \(\d+, (?P<got>\d+)\) for Tensor.{1,120}\((?:\?|None), (?P<wanted>\d+)\)'}
      final: true
    - do: The model takes {{wanted}}. If your data has the same axes with other sizes, resize or pad it as in training, or build the model for your size. If it has another number of axes, reshape it, and keep the batch out of `input_shape`.
      when: {message: '(?:expected shape=|to have shape |which has shape \W)(?P<wanted>\([\w?, ]{1,40}\))'}
    - do: Prepare the input at the same size and with the same features as in training. This layer's weights take {{wanted}} values on that axis.
      when: {message: 'of input shape to have value (?P<wanted>\d+)'}
      final: true
    - do: If your input's shape differs from the one used in the export, resize it to that, or export again with that axis dynamic.
      when: {message: 'invalid dimensions for input|Cannot set tensor|TensorFlowLite'}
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
  signatures:
    - 'expects \d+ input\(s\), but it received \d+ input tensors'
    - 'expects \d+ inputs, but it received \d+ input tensors'
    - 'Expected to see \d+ array\(s\)'
  steps:
    - do: If a generator or `validation_data` gives a list `[inputs, targets]`, make it a tuple. Newer TensorFlow 2 releases take a list for two inputs.
      when: {message: 'expects 1 input.{0,20}received 2 '}
    - do: Pass one array for each of the model's {{wanted}} inputs, in the order of `model.inputs`. From a generator, yield them as `((a, b), targets)`.
      when: {message: '(?:expects|Expected to see) (?P<wanted>[2-9]) '}
      final: true
    - do: If you pass a Python list of samples, stack it into one array with `np.array(x)`. Keras reads a list of arrays as several separate inputs.
      when: {not_message: 'expects [2-9]'}
  ask: [traceback, the code that builds and calls the model]
  examples:
    match:
      - 'ValueError: Layer "model" expects 1 input(s), but it received 2 input tensors. Inputs received: [<tf.Tensor ''IteratorGetNext:0''>, <tf.Tensor ''IteratorGetNext:1''>]'
    no_match:
      - 'TypeError: forward() takes 2 positional arguments but 3 were given'

- id: loss-target-shape-mismatch
  kind: shape
  title: the model's output and the labels have shapes that the loss cannot pair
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
    - 'Classification metrics can''t handle a mix of multilabel-indicator and (?:multiclass|binary)'
  steps:
    - do: Set the model's number of labels (`num_labels`, or the label list in the code) to {{got}}, as in your data, and delete any cached features. It still has {{wanted}} outputs.
      when: {message: 'Size\(\[(\d+), (?P<got>[2-9]|\d{2,})\]\)\).{1,50}Size\(\[\1, (?P<wanted>\d+)\]'}
      final: true
    - do: Give the labels the output's shape with `target.unsqueeze(1)`, or flatten the output with `output.view(-1)`. Older PyTorch only warned about this in `BCELoss`.
      when: {message: 'Size\(\[(\d+)\]\)\).{1,50}Size\(\[\1(?:, 1){1,3}\]'}
      topic: add-axis
      final: true
    - do: Flatten the labels with `target.view(-1)`, or stop squeezing the output, so that both have the same shape.
      when: {message: 'Size\(\[(\d+), 1\]\)\).{1,50}Size\(\[\1\]'}
      final: true
    - do: If each sample has one class, use `CrossEntropyLoss` with `.long()` labels. To keep the binary loss, one-hot encode the labels or give the model one output.
      when: {message: 'Size\(\[(\d+)(?:, 1)?\]\)\).{1,50}Size\(\[\1, \d+\]'}
      final: true
    - do: Save the masks as single-channel images of class ids, and drop their channel axis with `squeeze(1)`. The loss takes targets of shape (batch, height, width), not RGB or one-hot masks.
      when: {message: 'only batches of spatial targets'}
      final: true
    - do: 'Pass class indices of shape `(N,)` to the loss: use `labels.squeeze(1)` for a column of indices, or `labels.argmax(1)` for one-hot labels.'
      when: {message: 'multi-target'}
      final: true
    - do: If the output is (batch, length, classes), put the classes second with `logits.transpose(1, 2)`. If it has a spare axis of size 1, `squeeze` that.
      when: {message: 'Expected target size'}
      final: true
    - do: If the output and the labels differ in height or width, use an input size that 32 divides, or resize the output to the labels' size before the loss.
      when: {message: 'spatial sizes don''t match|mismatch \(got input: \[\d+, \d+, \d+, \d+|(?:array with shape|Size)\W{1,3}\d+, \d+, \d+, \d+[)\]]'}
      topic: stride
    - do: If they differ in channels, give the last layer as many as the masks have, and load masks of class ids as single-channel images.
      when: {message: '(?:array with shape|Size)\W{1,3}\d+, \d+, \d+, \d+[)\]]'}
      final: true
    - do: Pad and truncate `labels` to the same length as `input_ids`, or load a `ForSequenceClassification` model if you have one label a text.
      when: {message: 'match target batch_size', stack: [transformers, trl, peft]}
      final: true
    - do: 'The loss needs one output row for each label, so see which side is not your batch size. If the output, a `view(-1, n)` has the wrong `n` for this input size or class count. If the labels, they are one-hot or flattened: pass one class index a row.'
      when: {message: 'match target batch_size'}
    - do: Use `sparse_categorical_crossentropy`, or one-hot encode the labels with `to_categorical`. The labels are single integers, and the model has several outputs.
      when: {message: 'Shapes \(None, 1\) and|to have shape \((?:None, )?(?:[2-9]|\d{2,}),?\) but got array with shape \((?:\d+, )?1,?\)|passing a target array of shape \(\d+, 1\)|target\.shape=\(\w+,(?: 1)?\)|\(None, \d+\) vs \(None, 1\)'}
      final: true
    - do: If the labels are one-hot, use `categorical_crossentropy`, with one output unit for each class. The sparse loss and its metrics take integers.
      when: {message: 'same first dimension|Can not squeeze dim\[1\]|to have shape \(1,\)|logits\.shape`? except|should equal the shape of logits', stack: [keras]}
    - do: Turn both the labels and the predictions into class indices, with `argmax(axis=1)`, before the metric. One of them is one-hot.
      when: {message: 'mix of multilabel'}
      final: true
    - do: Give the last layer as many units as the labels have classes, and flatten or pool before it, so that it puts out one row a sample.
      when: {message: 'Shapes \(None|to have shape|logits_size|must have the same shape|target array'}
      topic: classes
    - do: Give the data one integer label for each prediction. For vectors of labels or regression, remove the `Accuracy` layer and use `EuclideanLoss` or `SigmoidCrossEntropyLoss`.
      when: {message: 'Number of labels must match'}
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
  signatures:
    - 'weight tensor should be defined either for all (?:\d+ classes )?or no classes'
  steps:
    - Give the loss one weight for each output class, or remove its `weight=`. The list is usually hard-coded for the original data set, and was not changed with the number of classes.
    - do: If the class weights are read from a cached file, delete it, so that they are computed again for your classes.
      when: {text: '\.npy|\.pkl|\.p\b|cached'}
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
    - do: Convert each input and target to one array with `np.array(...)` before `fit`. Keras reads a Python list of arrays as many separate inputs.
      when: {message: 'sizes: (\d+), \1, \1'}
      final: true
    - do: If x counts epochs or steps, build it from the recorded series, as `range(len(y))`. Early stopping, resuming or a missing validation set changes that length.
      when: {message: 'x and y must have same first'}
      final: true
    - If some inputs are skipped or fail to load, skip their labels too. If you reshape or split the arrays, keep samples on the first axis and split all alike.
  ask: [traceback, the shapes of the arrays]
  examples:
    match:
      - 'ValueError: Data cardinality is ambiguous: x sizes: 800 y sizes: 1000 Make sure all arrays contain the same number of samples.'
    no_match:
      - 'ValueError: num_samples should be a positive integer value, but got num_samples=0'

- id: input-too-small
  kind: shape
  title: the input is too small for the network's kernels or padding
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
    - do: Set `image_data_format` in `~/.keras/keras.json` to the order that the code uses, or give the input as (height, width, channels). A channel axis is being read as the height.
      when: {message: 'input shapes: \[(?:\?|\d+),[13],\d{2,},\d{2,}\]'}
      topic: axis-order
      final: true
    - do: If your images are 2-D, give only their height and width as the spatial shape, with the channels last. This error is from a 3-D layer.
      when: {message: '(?:Pool|Conv)3D.{0,300}input shapes: \[[^\]]{0,30},1,'}
    - See whether every sample fails or only some. If some, pad or filter out the very short, small or empty ones. If all, raise the input or crop size to what the model was designed for, or use fewer downsampling stages.
    - do: If you set the padding, or the scale or window that decides it, make it smaller than the input's side. Reflection cannot pad by more than that.
      when: {message: 'Padding size|paddings must'}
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
  signatures:
    - 'Expected more than 1 value per channel when training'
  steps:
    - do: Raise {{batch_size}} to at least 2 for each GPU. Batch norm cannot compute statistics from one sample in training mode.
      when: {settings: {batch_size: 1}, not_phase: [evaluation]}
      final: true
    - do: If this is evaluation or inference, call `model.eval()` first. In training mode, batch norm needs at least two samples.
      when: {frames: '(?:test|eval|demo|predict|infer)\w{0,12}\.py|in (?:test|eval|valid|predict|summary)', not_frames: 'in train\w{0,12}\n[^\n]{0,200}module\.py'}
      topic: eval-mode
    - do: Pass `drop_last=True` to the training `DataLoader`, and keep at least 2 samples on each GPU. A last batch of one sample leaves batch norm nothing to average.
      topic: drop-last
    - do: For inference on one sample, call `model.eval()` first.
      when: {not_frames: 'train'}
      topic: eval-mode
  ask: [traceback, command]
  examples:
    match:
      - 'ValueError: Expected more than 1 value per channel when training, got input size torch.Size([1, 256, 1, 1])'
    no_match:
      - 'RuntimeError: running_mean should contain 3 elements not 64'

- id: image-token-count-mismatch
  kind: shape
  title: the prompt's image placeholders do not match the image features
  signatures:
    - '(?:Image|Video|Audio) features and (?:image|video|audio) tokens do not match'
    - 'Attempted to assign [\d +=x]{1,200} multimodal tokens to \d+ placeholders'
    - 'Mismatch in `?(?:image|video|audio)`? token count between text and'
    - 'The number of image tokens is \d+ while the number of images? given'
    - 'Number of image tokens in input_ids \(\d+\) different from num_images'
  steps:
    - do: Find the sample with a stray or malformed image tag, and give it exactly one tag for each image. The counts are only a few apart, which truncation seldom causes.
      when: {message: 'tokens: (\d+)\d, features:? \1\d\b'}
      final: true
    - do: Raise {{sequence_length}} until whole samples fit, or turn truncation off. Cutting a sample removes some of its image placeholders.
      when: {not_stack: [vllm, sglang]}
    - Lower the processor's `max_pixels`, or shrink the images, so that each costs fewer tokens.
    - Give each sample exactly one image tag for each image, and load the processor and chat template from the model's own checkpoint.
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
  when: {text: '<image>|image_embeds|image_mask|vit_embeds|image_features|qwen[\d.]*[-_]?vl|internvl|llava'}
  signatures:
    - 'shape mismatch: value tensor of shape \[\d+, \d{3,}\] cannot be broadcast to indexing result of shape \[\d+, \d{3,}\]'
  steps:
    - Raise {{sequence_length}} until whole samples fit, or shrink the images so that they cost fewer tokens. Truncation can cut into the image placeholders.
    - Give each sample exactly one image tag for each image, and no stray tag in its text.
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
  signatures:
    - 'The shape of the mask \[[\d, ]*\] at index \d+ does not match'
    - 'does not match the shape of the indexed tensor'
    - 'boolean index did not match indexed array'
    - 'The shape of the [23]D attn_mask is'
    - '(?:expecting|Expected) `?key_padd(?:ing|ed)_mask\S{0,12} (?:shape of|to be)'
    - 'Attention mask should be of size'
  steps:
    - do: Move `loss_c = loss_c.view(num, -1)` above `loss_c[pos] = 0`. Since PyTorch 0.4.1 a mask must have the shape of the tensor that it indexes.
      when: {code: 'loss_c\[pos'}
      final: true
    - do: Make the anchor settings (feature map sizes, strides, boxes per cell) fit your image size and backbone, and match the targets to the same anchors. Their number differs from the predictions'.
      when: {message: '\b(?:8732|24564)\b'}
    - do: If your input is (batch, length, features), pass `batch_first=True` to the attention layer. A padding mask must be (batch, length), and `attn_mask` (length, length).
      when: {message: 'attn_mask|key_padd'}
      final: true
    - do: If the model or project brings its own attention code, install the `transformers` version that it names. The mask's layout has changed between releases.
      when: {message: 'Attention mask should be of size'}
      topic: transformers-version
      final: true
    - do: Give the mask exactly the tensor's shape, with `mask.expand_as(x)` or `mask.squeeze(dim)`. Indexing does not broadcast an axis of size 1, though PyTorch before 0.4.1 let it pass.
      when: {message: 'mask \[(?:1,|[\d, ]{1,30} 1[,\]])'}
    - Compare the mask's source with the tensor. If they are a label and a prediction, give both the same size and channels. If rows were filtered from one, filter the other alike. If one length comes from the config, such as classes or anchors, match it to the data.
  ask: [traceback, changes]
  examples:
    match:
      - 'IndexError: The shape of the mask [8, 1] at index 1 does not match the shape of the indexed tensor [8, 20] at index 1'
    no_match:
      - 'RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char'

- id: view-not-contiguous
  kind: shape
  title: '`view` was called on a tensor that is not contiguous'
  explanation: Newer PyTorch versions keep the strides of a transposed or sliced tensor more often, so older code trips on this.
  signatures:
    - 'view size is not compatible with input tensor''s size and stride'
    - 'input is not contiguous at'
  steps:
    - do: Change `correct[:k].view(-1)` to `correct[:k].reshape(-1)` in the accuracy function. From PyTorch 1.7 on, that slice is not contiguous.
      when: {code: 'correct\[:k\]\.view'}
      final: true
    - do: Add `.contiguous()` after the `permute` or `transpose` in the model's forward pass. The failing `view` is in the backward pass of the layer that follows it.
      when: {frames: 'in (?:_engine_run_)?backward\s*\Z'}
      final: true
    - Replace `.view(...)` with `.reshape(...)` on the failing line, or put `.contiguous()` before it. The result is the same.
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
  signatures:
    - 'cannot perform reduction function \w+ on tensor with no elements'
    - 'Expected reduction dim to be specified for input\.numel\(\) == 0'
    - 'Expected reduction dim -?\d+ to have non-zero size'
    - 'cannot reshape tensor of 0 elements into shape'
    - 'Reshape cannot infer the missing input size for an empty tensor'
    - 'Input to reshape is a tensor with 0 values, but the requested shape'
    - 'The size of tensor a \(0\) must match the size of tensor b \(\d+\) at non-singleton dimension [1-9]'
  steps:
    - do: Return an empty result before this line when no detection passes the score threshold. An untrained or diverged model often finds nothing.
      when: {text: '\bb?box|anchor|detect(?:ion|or|ron)|yolo|\bssd|rcnn|检测', frames: 'nms|non_max|post_?process|demo|inference|predictor'}
      topic: empty
    - do: 'Find which sample or batch is empty here. If all are, the data was not read: check its path and preprocessing, and delete stale caches. If only some, such as a blank text or a sample with no labels, filter them out or skip this line for them.'
      topic: empty
    - do: If you use your own annotations, make the class names and their number in the config match them. Objects of an unknown class are often dropped, which leaves images empty.
      when: {text: '\bb?box|anchor|detect(?:ion|or|ron)|yolo|\bssd|rcnn|检测'}
  ask: [traceback, data-sample]
  examples:
    match:
      - 'RuntimeError: max(): Expected reduction dim to be specified for input.numel() == 0. Specify the reduction dim with the ''dim'' argument.'
    no_match:
      - 'RuntimeError: shape ''[-1, 400]'' is invalid for input of size 179776'

- id: unknown-static-shape
  kind: shape
  title: TensorFlow needs a size that is not known while it builds the graph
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
    - do: Declare the shape with `x.set_shape([...])` right after `tf.py_function`, `tf.numpy_function` or the generator. Their outputs have none.
      when: {message: 'unknown TensorShape|unknown rank|known rank|shape inference', text: 'py_func|numpy_function|from_generator'}
      final: true
    - do: Decode with `tf.io.decode_jpeg`, or pass `expand_animations=False` to `decode_image`, which otherwise returns a tensor without a shape.
      when: {message: 'contains no shape'}
      final: true
    - do: If you left a size open in `Input(shape=...)` or a placeholder, fix it, or use global pooling in place of `Flatten`. This layer needs the size to be built.
      when: {message: 'should be defined|fully-defined|fixed number of timesteps'}
    - See which size is `None` at the failing call. If it is the batch or a varying length, read it with `tf.shape(x)[i]` in place of `x.shape[i]`. If it should be fixed, give it in the input's shape or the config, or with `x.set_shape(...)`.
    - do: If the code is unchanged, install the TensorFlow and Keras versions that the project was written for. Releases differ in which sizes they infer.
      when: {not_text: 'custom code|to reproduce|import tensorflow as tf|\b(?:own|custom|my|new|different) (?:\w+ )?(?:data|images?|corpus|classes)|自己的|自定义|自建'}
      topic: tensorflow-version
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
    - do: Put `ToTensor()` before `Normalize`, and no `ToPILImage()` between them. `Normalize` takes one tensor of shape (channels, height, width).
      when: {message: 'tensor is not a torch image'}
      final: true
    - do: If the array holds labels or boxes, check that they were found, and skip samples with none or use `reshape(-1, n)`. An empty or one-line file loads with one dimension.
      when: {message: 'too many indices for array', code: 'label|target|box|anno|\bgt|\bdets'}
    - do: Convert every image to three channels on loading, with `.convert("RGB")`. A grey one has no channel axis.
      when: {message: 'too many indices for array|axes don''t match array', code: '\b(?:img|image|im)\w{0,12}(?:\[|\.transpose)|transpose\(.{0,20}2, ?0, ?1'}
      topic: channels
    - do: If the array is audio, convert the file to the number of channels that the code expects. A mono file has no channel axis.
      when: {message: 'too many indices for array', text: 'audio|\.wav|stereo'}
    - do: If this line makes an array from a list, pad or resize the items to one shape. If it assigns to one element, pass a single number.
      when: {message: 'array element with a sequence', not_message: 'inhomogeneous', code: '\w'}
      final: true
    - do: Give the CTC loss scores of shape (steps, batch, classes) and one length for each sample of this batch. Under `DataParallel`, return them batch-first and transpose afterwards.
      when: {message: '_lengths must be of size batch_size'}
      final: true
    - do: Move the channels last with `.transpose(1, 2, 0)`, and drop a batch axis or a single channel with `.squeeze()`, before `imshow`.
      when: {message: 'for image data'}
      final: true
    - do: Make the crop no larger than the smallest image, or resize the images first, and give them the number of channels that the crop asks for.
      when: {message: 'Need value\.shape >= size'}
      final: true
    - do: Load the weights into a model built with the same number of classes, layers and framework version as the one that saved them.
      when: {frames: 'load_weights|set_weights|load_model', message: 'Shapes |both shapes|axes don''t match'}
      final: true
    - do: 'See whether it also fails with the project''s own example and settings. If not, compare one of its samples with yours: size, channels or features, order of axes and number of classes must match the config. If it does, update the project and use the framework version that it names.'
      when: {not_stack: [vllm, sglang]}
      topic: own-sizes
    - do: If you run the project's code unchanged, install the Paddle release that its branch names. Operators changed the shapes that they accept at 1.6 and 2.0.
      when: {stack: [paddle], not_text: '\b(?:own|custom|my|new|different) (?:\w+ )?(?:data|images?|corpus|classes)|自己的|自定义|自建|修改|换成'}
      topic: paddlepaddle-version
    - Print the shapes of the inputs at the failing line, and trace the unexpected one back to where it is made.
  ask: [traceback, changes]
  examples:
    match:
      - 'ValueError: axes don''t match array'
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
  ask: [command]
  examples:
    match:
      - |
        Training yolov3 with ONNX_EXPORT = True:
        RuntimeError: shape '[1, 3, 85, 13, 13]' is invalid for input of size 344760
    no_match:
      - "RuntimeError: shape '[1, 3, 85, 13, 13]' is invalid for input of size 344760"

- id: image-size-differs-from-positions
  kind: shape
  title: the input does not have the size that the vision transformer's position embeddings are for
  explanation: It has one position embedding for each patch, so their number is tied to the resolution.
  signatures:
    - 'Input (?:image )?(?:height|size|width) \([\d*x ]+\) doesn''t match model \((?P<side>\d+)'
    - 'The size of tensor a \(\d+\) must match the size of tensor b \((?:197|257|577|1370)\) at non-singleton dimension 1'
  steps:
    - do: Resize the images to {{side}} × {{side}}, or create the model with your own `img_size`.
      final: true
    - Resize the images to the size that the checkpoint was trained on (usually 224, 336 or 384), or interpolate its position embeddings to your size.
  ask: [input-size]
  examples:
    match: ['AssertionError: Input image size (256*256) doesn''t match model (224*224).']
    no_match: ['RuntimeError: The size of tensor a (12) must match the size of tensor b (16) at non-singleton dimension 1']

- id: ragged-array
  kind: shape
  title: NumPy was asked to make one array from items of different lengths
  explanation: NumPy before 1.24 made an object array of them, with only a warning, so older code relies on that.
  signatures:
    - 'The requested array has an inhomogeneous shape'
  steps:
    - do: 'Pick by index: `options[np.random.randint(len(options))]` in place of `np.random.choice(options)`, which turns its argument into an array.'
      when: {code: 'random\.choice\('}
      final: true
    - do: If the code used to work, `pip install "numpy<1.24"` (Python 3.11 or older). Later releases refuse lists of unequal length.
      topic: numpy-version
      tried: 'numpy\W{1,4}1\.(?:1\d|2[0-3])'
    - Add `dtype=object` to the `np.array(...)` call if the items are meant to differ in length, or pad them to one length if they feed a model.
  ask: [traceback]
  examples:
    match: ['ValueError: setting an array element with a sequence. The requested array has an inhomogeneous shape after 1 dimensions.']
    no_match: ['ValueError: all input arrays must have the same shape']

- id: hidden-state-size-mismatch
  kind: shape
  title: the RNN's initial state does not fit this batch
  explanation: The state has the shape (layers × directions, batch, hidden size), even with `batch_first=True`.
  signatures:
    - 'Expected hidden(?:\[\d\])? size'
    - 'Input batch size \d+ doesn''t match hidden(?:\[?\d\]?)? batch size'
  steps:
    - do: Run on one GPU, or create the hidden state inside `forward`. `DataParallel` splits every argument on its first axis, which for the state is not the batch.
      when: {stack: [data-parallel]}
      topic: one-gpu
    - do: If it fails on the last batch or in evaluation, create the hidden state from the current batch's size, or pass `drop_last=True` to the `DataLoader`.
      when: {message: 'size \((\d+)L?, .{1,30}got [(\[]\1L?,|batch size'}
      topic: drop-last
    - do: If your input is (batch, length, features), pass `batch_first=True` to the RNN, which otherwise reads the length as the batch.
      when: {message: 'size \((\d+)L?, .{1,30}got [(\[]\1L?,'}
      final: true
    - Make the state's first size `num_layers`, doubled for a bidirectional RNN. An encoder and the decoder that takes its state need the same number of layers.
  ask: [traceback]
  examples:
    match: ['RuntimeError: Expected hidden[0] size (1, 8, 32), got [1, 16, 32]']
    no_match: ['RuntimeError: input must have 3 dimensions, got 2']

- id: sequence-lengths-not-packable
  kind: shape
  title: the lengths given to `pack_padded_sequence` are unsorted or hold a zero
  signatures:
    - 'array (?:must|has to) be sorted in decreasing order'
    - 'Length of all samples has to be greater than 0'
  steps:
    - do: Pass `enforce_sorted=False` to `pack_padded_sequence`, which then sorts the batch itself.
      when: {message: 'decreasing order'}
      final: true
    - Remove empty samples from the data, such as blank lines or texts with no token left after cleaning. One sequence in this batch has length 0.
  examples:
    match: ['RuntimeError: Length of all samples has to be greater than 0, but found an element in ''lengths'' that is <= 0']
    no_match: ['RuntimeError: ''lengths'' argument should be a 1D CPU int64 tensor, but got 1D cuda:0 Long tensor']

- id: tensor-is-not-one-number
  kind: shape
  title: a tensor with several values is used as one number
  signatures:
    - 'a Tensor with \d+ elements cannot be converted to Scalar'
  steps:
    - If the tensor is a loss, take `.mean()` before `.item()`. It has one value for each GPU under `DataParallel`, or for each sample with `reduction="none"`.
    - do: If it holds predictions for a batch, use `.tolist()` in place of `.item()`, or run with a batch size of 1.
      when: {not_code: 'loss'}
  ask: [traceback]
  examples:
    match: ['RuntimeError: a Tensor with 4 elements cannot be converted to Scalar']
    no_match: ['RuntimeError: grad can be implicitly created only for scalar outputs']

- id: array-has-negative-strides
  kind: shape
  title: a flipped NumPy array was turned into a tensor
  signatures:
    - 'strides of a given numpy array are negative'
    - 'stride in the given numpy array is negative'
  steps:
    - Add `.copy()` after the `[::-1]`, `np.flip` or `np.rot90`, or use `np.ascontiguousarray`, before `torch.from_numpy`. A flip, such as BGR to RGB, only makes a view.
  examples:
    match: ['ValueError: some of the strides of a given numpy array are negative.']
    no_match: ['TypeError: expected np.ndarray (got list)']

- id: caffe-blobs-differ
  kind: shape
  title: two inputs of a Caffe layer have different shapes
  signatures:
    - 'Check failed: bottom\[\w+\]->(?:shape|count|num|channels|height|width)\('
  steps:
    - do: If your labels are vectors, remove the `Accuracy` layer or replace it with `EuclideanLoss`. It takes one class index a sample.
      when: {message: 'accuracy_layer'}
      final: true
    - do: Set `num_output` of the last layer to the number of label values a sample. Labels of several values need an `HDF5Data` layer, as an LMDB datum holds only one.
      when: {message: 'loss_layer|same dimension'}
      final: true
    - If the layer joins two branches, give them the same `num_output` and stride, and use the input size that the network was designed for, or add a `Crop` layer.
  ask: [config]
  examples:
    match: ['F0301 10:00:00.1 77 eltwise_layer.cpp:34] Check failed: bottom[i]->shape() == bottom[0]->shape()']
    no_match: ['F0301 10:00:00.1 77 io.cpp:36] Check failed: fd != -1 (-1 vs. -1) File not found: net.prototxt']

- id: tensor-too-large-to-index
  kind: shape
  title: a tensor has more elements than this kernel can index
  signatures:
    - 'canUse32BitIndexMath\('
    - 'only supports (?:output|input) tensors with less than INT_MAX elements'
    - 'not supported for tensors with more than INT_MAX elements'
    - 'tensor must fit into 32-bit index math'
  steps:
    - do: 'Run this call on smaller pieces: a smaller batch, or tiles of the input. The kernel takes at most 2³¹ elements, however much memory is free.'
      final: true
  examples:
    match:
      - 'RuntimeError: input tensor must fit into 32-bit index math'
    no_match:
      - 'RuntimeError: index is out of bounds'

- id: quantile-input-too-large
  kind: shape
  title: '`torch.quantile` takes at most 16 million elements'
  signatures:
    - 'quantile\(\) input tensor is too large'
  steps:
    - do: Take the quantile of a random sample of the values, or use `torch.kthvalue` or `np.quantile`, which have no such limit.
      final: true
  examples:
    match:
      - 'RuntimeError: quantile() input tensor is too large'
    no_match:
      - 'RuntimeError: quantile() input tensor must be non-empty'

- id: ssim-channel-axis
  kind: shape
  title: SSIM takes the colour channels for a side of the image
  signatures:
    - 'win_size exceeds image extent'
  steps:
    - do: Give `skimage.metrics.structural_similarity` one image at a time, with `channel_axis=-1` (0 if the channels come first). It replaced `multichannel` in scikit-image 0.19.
      final: true
  examples:
    match:
      - 'ValueError: win_size exceeds image extent.'
    no_match:
      - 'ValueError: Window size must be odd.'

- id: whisper-features-not-padded
  kind: shape
  title: Whisper needs features of exactly 30 seconds
  signatures:
    - 'Whisper expects the mel input features to be of length'
  steps:
    - do: Call the processor with its default, `padding="max_length"`, and not `True` or `"longest"`. Cut longer training audio into pieces of at most 30 seconds.
      final: true
  examples:
    match:
      - 'ValueError: Whisper expects the mel input features to be of length 3000, but found 500.'
    no_match:
      - 'ValueError: The model expects input features'

- id: ctc-lengths-of-the-input
  kind: shape
  title: the CTC loss is given lengths longer than the model's output
  signatures:
    - 'Expected input_lengths to have value at most'
    - 'Expected tensor to have size at least \d+ at dimension 1.{0,200}ctc_loss'
  steps:
    - do: Give `CTCLoss` its scores as (time, batch, classes), and as `input_lengths` the lengths after the model's downsampling. `target_lengths` must not exceed the width of the padded targets.
      final: true
  examples:
    match:
      - 'RuntimeError: Expected input_lengths to have value at most 50, but got value 64'
    no_match:
      - 'RuntimeError: Expected input_lengths to be integral'
