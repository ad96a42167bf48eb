- id: mixed-float-precision
  kind: dtype
  title: half-precision and other tensors meet in one operation
  explanation: >-
    The weights and the input, or two parts of the model, are in different floating-point types, and nothing casts
    between them.
  signatures:
    - 'expected (?:scalar type|dtype) (?:torch\.)?(?:Half|BFloat16|float16) but (?:found|got) (?:torch\.)?(?:Float|Half|BFloat16)'
    - 'expected (?:scalar type|dtype) (?:torch\.)?Float(?:32)? but (?:found|got) (?:torch\.)?(?:Half|BFloat16|float16)'
    - 'must have the same dtype, but got (?:(?:Half|BFloat16) and (?:Float|Half|BFloat16)|Float and (?:Half|BFloat16))'
    - 'to have the same dtype, but got.{0,70}(?:Half|BFloat16|float16)'
    - 'Input type \([^)]{0,30}(?:Half|BFloat16)\w{0,60}\) and (?:weight|bias) type \((?:c10::|struct |float|torch\.cuda\.(?:Float|BFloat|Half)|CUDA)'
    - 'Input type \((?:float|torch\.cuda\.FloatTensor)\) and (?:weight|bias) type \((?:struct )?(?:c10::|torch\.cuda\.|CUDA)(?:Half|BFloat16)'
    - 'Input type \(torch\.FloatTensor\) and weight type \((?:torch\.Half|CPUBFloat16)'
    - 'Input type \(MPS\w+\) and weight type \(MPS\w+\) should be the same'
    - 'Expected object of scalar type (?:Half but got scalar type Float|Float but got scalar type Half)'
    - 'and dtype (?:Float but got \w+ \S+ and dtype Half|Half but got \w+ \S+ and dtype Float)'
    - 'Found dtype (?:(?:Half|BFloat16) but expected Float|Float but expected (?:Half|BFloat16))'
    - 'Index put requires the source and destination dtypes match, got (?:(?:Half|BFloat16) for the destination and (?:Float|Half|BFloat16)|Float for the destination and (?:Half|BFloat16))'
    - 'expected self and source to have same dtypes but got'
    - 'query and (?:key|value) must have the same dtype'
    - 'invalid dtype for bias - should match query''s dtype'
    - 'Tensor holds the wrong type, it holds .{0,60}float16'
  steps:
    - do: >-
        Use one precision throughout: load the model in the type that the run uses, and turn on at most one of
        `fp16` and `bf16`.
      when: {text: 'transformers|peft|diffusers|accelerate|deepspeed|lora\b|fine-?tun|from_pretrained'}
    - do: This GPU has no native bfloat16, so load the model in float16 or float32 and turn `bf16` off.
      when: {text: '(?s)\A(?=.*\b(?:T4|V100|P100|P40|RTX ?20[678]0|GTX ?1\d{3})\b).*BFloat16'}
    - do: >-
        Cast the input to the weights' type: `x = x.to(next(model.parameters()).dtype)`. Tensors made inside
        `forward` need `dtype=x.dtype`.
      when: {not_stack: [paddle]}
    - do: >-
        If some weights are meant to stay in float32, such as adapters or norms, run the forward pass under
        `torch.autocast`, also in evaluation and generation.
      when: {not_stack: [paddle, vllm, sglang]}
    - To confirm, run once in float32 with every half-precision option off.
  ask: [traceback, versions, the precision settings]
  link: https://docs.pytorch.org/docs/stable/amp.html
  examples:
    match:
      - 'RuntimeError: mat1 and mat2 must have the same dtype, but got Float and BFloat16'
      - 'RuntimeError: expected scalar type Half but found Float'
      - 'RuntimeError: Input type (torch.cuda.FloatTensor) and weight type (torch.cuda.HalfTensor) should be the same'
    no_match:
      - 'RuntimeError: Input type (torch.FloatTensor) and weight type (torch.cuda.FloatTensor) should be the same'

- id: double-precision-input
  kind: dtype
  title: float64 data meets tensors of a lower precision
  explanation: NumPy and pandas default to float64, while models default to float32.
  signatures:
    - 'expected (?:scalar type|dtype) (?:Double but (?:found|got) Float|Float but (?:found|got) Double)'
    - 'must have the same dtype, but got (?:Double and (?:Float|Half|BFloat16)|Float and Double)'
    - 'to have the same dtype, but got:? (?:double != float|float != double)'
    - 'Input type \((?:double|torch\.(?:cuda\.)?DoubleTensor)\) and (?:weight|bias) type'
    - 'and (?:weight|bias) type \((?:double|torch\.(?:cuda\.)?DoubleTensor)\)'
    - 'Expected object of scalar type (?:Double but got scalar type Float|Float but got scalar type Double)'
    - '(?:FloatTensor but (?:found type|got) torch\.(?:cuda\.)?DoubleTensor|DoubleTensor but (?:found type|got) torch\.(?:cuda\.)?FloatTensor)'
    - 'Found dtype (?:Double but expected Float|Float but expected Double)'
    - 'RNN input dtype \(torch\.float64\) does not match weight dtype'
    - 'Cannot convert a MPS Tensor to float64 dtype'
    - 'Cannot convert a float64 Tensor to MPS'
  steps:
    - Convert inputs and targets where they are loaded, with `array.astype("float32")` or `tensor.float()`.
    - do: 'If the model is in half precision, cast to its type instead: `x.to(next(model.parameters()).dtype)`.'
      when: {text: 'c10::Half|BFloat16|HalfTensor|and Half'}
    - do: If you do want float64, call `model.double()` and convert every input to match.
      when: {not_stack: [mps]}
    - do: Apple's MPS has no float64, so convert before `.to("mps")`, or run that part on the CPU.
      when: {stack: [mps]}
  ask: [traceback]
  examples:
    match:
      - 'RuntimeError: mat1 and mat2 must have the same dtype, but got Double and Float'
      - 'TypeError: Cannot convert a MPS Tensor to float64 dtype as the MPS framework doesn''t support float64. Please use float32 instead.'
    no_match:
      - 'RuntimeError: expected scalar type Long but found Double'

- id: integer-indices-expected
  kind: dtype
  title: indices or class labels are not 64-bit integers
  explanation: Embeddings, indexing and classification losses take integer tensors, usually `torch.long`.
  signatures:
    - '''indices'' to have (?:scalar type Long|one of the following scalar types)'
    - 'expected scalar type Long but found'
    - 'expected target dtype to be Long or Byte'
    - 'Expected object of scalar type Long but got'
    - 'Expected object of type torch\.(?:cuda\.)?LongTensor but found type torch\.(?:cuda\.)?(?:Float|Int|Double|Byte)Tensor'
    - 'tensors used as indices must be long'
    - 'Expected dtype (?:int32/)?int64 for index'
    - 'one_hot is only applicable to index tensor'
    - '"nll_loss\w*" not implemented for ''(?:Int|Float|Double|Short|Char|Bool)'''
    - 'arrays used as indices must be of integer'
    - 'Indexer must have integer or boolean type'
    - 'The `?target`? has to be an integer tensor'
  steps:
    - do: >-
        Cast the indices or labels with `.long()` just before the failing call, or create them with
        `dtype=torch.long`.
      when: {not_stack: [jax], not_text: 'arrays used as indices'}
    - do: Cast the indices with `.astype(int)`. An empty list makes a float array too.
      when: {text: 'arrays used as indices|Indexer must have integer'}
    - do: >-
        Before version 2, NumPy's default integer on Windows has 32 bits, so create these arrays with
        `dtype=np.int64`.
      when: {os: [windows]}
    - >-
      If they began as integers, find what turned them into floats: `torch.Tensor(...)`, a `/` in place of `//`, an
      empty list, or a cast of the whole batch.
  ask: [traceback]
  examples:
    match:
      - 'RuntimeError: Expected tensor for argument #1 ''indices'' to have one of the following scalar types: Long, Int; but got torch.FloatTensor instead (while checking arguments for embedding)'
      - 'RuntimeError: expected scalar type Long but found Int'
    no_match:
      - 'RuntimeError: Found dtype Long but expected Float'

- id: float-values-expected
  kind: dtype
  title: an integer tensor is used where floats are needed
  explanation: >-
    Layers, means and most losses take floating-point tensors, and raw images and labels are often integers.
  signatures:
    - 'Found dtype (?:Long|Int|Byte|Bool) but expected'
    - 'expected scalar type (?:Float|Half|Double) but found (?:Long|Int|Byte|Bool)\b'
    - 'expected scalar type Byte but found Float'
    - 'must have the same dtype, but got (?:Long|Int|Byte|Bool) and (?:Float|Half|BFloat16)'
    - 'Input type \((?:unsigned char|long int|long|int|_*int64|torch\.(?:cuda\.)?(?:Byte|Long|Int)Tensor)\) and (?:weight|bias) type'
    - 'Expected object of scalar type Float but got scalar type (?:Long|Int|Byte|Bool)'
    - 'and dtype Float but got \w+ \S+ and dtype (?:Long|Int|Byte|Bool)'
    - 'expected type torch\.(?:cuda\.)?FloatTensor but got torch\.(?:cuda\.)?(?:Long|Int|Byte)Tensor'
    - 'could not infer output dtype\. Input dtype must be'
    - 'Can only calculate the mean of floating types'
    - 'Expected floating point type for target with class probabilities'
    - 'Input tensor should be a float tensor'
  steps:
    - >-
      Cast the integer or boolean tensor with `.float()` before the failing operation. Images usually need scaling
      as well, such as `/ 255`.
    - do: >-
        For `CrossEntropyLoss`, pass class indices of shape `(N,)`; labels of the same shape as the output count as
        probabilities and must be floats.
      when: {text: 'class probabilities'}
    - do: With `num_labels=1`, the model does regression and needs float labels. For two classes, set `num_labels=2`.
      when: {stack: [transformers], text: 'Found dtype Long'}
    - do: PyTorch before 1.3 does not mix types in arithmetic, so code written for a later version needs an upgrade.
      when: {text: 'and dtype Float but got|expected type torch'}
  ask: [traceback]
  examples:
    match:
      - 'RuntimeError: Found dtype Long but expected Float'
      - 'RuntimeError: Input type (unsigned char) and bias type (float) should be the same'
    no_match:
      - 'RuntimeError: expected scalar type Long but found Float'

- id: float-result-in-integer-tensor
  kind: dtype
  title: a floating-point result is written into an integer tensor
  explanation: An in-place operation cannot change its tensor's type.
  signatures:
    - 'result type (?:Float|Double|Half) can''t be cast to the desired output type'
    - 'Cannot cast ufunc ''?\w+''? output from dtype\(''float\d+''\) to dtype\(''u?int'
  steps:
    - do: >-
        In `build_targets`, make the bounds of `clamp_` integers, for example with `gain = torch.ones(7,
        device=targets.device).long()`. Older YOLO code fails like this from PyTorch 1.12 on, so updating it also
        works.
      when: {text: 'build_targets|clamp_|yolo'}
    - do: If the line is a binary cross-entropy loss, cast the labels with `.float()`.
      when: {not_text: 'build_targets|clamp_|Cannot cast ufunc'}
    - Otherwise convert the tensor to float first, or write `x = x * y` in place of `x *= y`.
  ask: [traceback, versions]
  examples:
    match:
      - 'RuntimeError: result type Float can''t be cast to the desired output type long int'
    no_match:
      - 'RuntimeError: value cannot be converted to type at::Half without overflow'

- id: mask-not-boolean
  kind: dtype
  title: a mask has the wrong type for this version of PyTorch
  explanation: Masks were `uint8` until PyTorch 1.2 and are `bool` since, so code for one side fails on the other.
  signatures:
    - 'Expected object of scalar type (?:Bool but got scalar type (?:Byte|unsigned char|Long|Float)|(?:Byte|unsigned char) but got scalar type Bool)'
    - 'only supports boolean masks, but got mask with dtype'
    - 'expected mask dtype to be Bool'
    - 'masked_select: expected BoolTensor'
    - 'where expected condition to be a boolean tensor'
    - 'with (?:a bool tensor|two bool tensors) is not supported'
    - 'operator, on a bool tensor is not supported'
    - 'Expected attn_mask dtype to be bool or float'
    - 'only bool and floating types of \w+ are supported'
  steps:
    - >-
      Make the mask boolean with `mask.bool()`, and replace `.byte()` and `ByteTensor` wherever masks are created or
      combined.
    - Invert a mask with `~mask` and not `1 - mask`; for arithmetic, use `mask.float()`.
    - For old code that you would rather not edit, install the PyTorch version in its requirements.
  ask: [traceback, versions]
  examples:
    match:
      - 'RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char'
      - 'RuntimeError: Expected object of scalar type Bool but got scalar type Byte for argument #2 ''mask'''
    no_match:
      - 'RuntimeError: Expected object of scalar type Long but got scalar type Float for argument #2 ''target'''

- id: unscale-half-gradients
  kind: dtype
  title: the trainable weights are in half precision while gradient scaling is on
  explanation: >-
    Mixed precision with a gradient scaler keeps the trainable weights in float32, and only computes in float16.
  signatures:
    - 'Attempting to unscale FP16 gradients'
    - '_amp_foreach_non_finite_check_and_unscale_\w{0,60}"? not implemented for ''?BFloat16'
  steps:
    - >-
      Load the model in float32, without `.half()` or a 16-bit `dtype`, and leave the casting to autocast or
      `fp16=True`.
    - >-
      With LoRA or other frozen weights, cast only the trainable ones: `p.data = p.data.float()` for each parameter
      with `requires_grad`.
    - On an Ampere or newer GPU, train with `bf16` in place of `fp16`. It needs no scaler.
  ask: [the code that loads the model, the precision settings]
  link: https://huggingface.co/docs/peft/developer_guides/troubleshooting
  examples:
    match:
      - 'ValueError: Attempting to unscale FP16 gradients.'
      - 'RuntimeError: "_amp_foreach_non_finite_check_and_unscale_cuda" not implemented for ''BFloat16'''
    no_match:
      - 'RuntimeError: "addmm_impl_cpu_" not implemented for ''Half'''

- id: operation-lacks-dtype
  kind: dtype
  title: an operation has no implementation for this element type
  explanation: >-
    Not every operation supports every type on every device. Half precision on a CPU and integer types are the usual
    gaps.
  signatures:
    - '[\w.]"? not implemented for ''(?P<type>\w+)'''
    - 'Low precision dtypes not supported'
    - 'Unsupported dtype (?:Half|BFloat16)'
    - 'BFloat16 is not supported on MPS'
    - 'has DataType \w+ not in list of allowed values'
    - 'Value for attr ''\w+'' of \w+ is not in the list of allowed values'
    - 'No OpKernel was registered to support Op .{0,300}T=DT_(?:BFLOAT16|HALF)'
    - 'does not have kernel for data_type\[(?:bool|[\w:]*float16|u?int)'
    - 'only supports 32-bit and 64-bit floating point'
    - 'Could not find device for node: .{0,200}T=DT_(?:BFLOAT16|HALF|DOUBLE|U?INT|BOOL|COMPLEX)'
  steps:
    - do: >-
        If this was meant to run on a GPU, check that `torch.cuda.is_available()` is true and that the model is
        there. On a CPU, load it in float32 and drop `.half()`.
      when: {text: 'not implemented for .Half'}
    - Cast the input to a supported type for this one operation, usually float32, and cast the result back.
    - do: Update the framework, as newer releases support half precision in more operations.
      when: {text: 'Half|float16'}
  ask: [traceback, versions]
  examples:
    match:
      - 'RuntimeError: "addmm_impl_cpu_" not implemented for ''Half'''
      - 'RuntimeError: "triu_tril_cuda_template" not implemented for ''BFloat16'''
    no_match:
      - 'RuntimeError: "nll_loss_forward_reduce_cuda_kernel_2d_index" not implemented for ''Int'''

- id: flash-attention-needs-half
  kind: dtype
  title: FlashAttention received float32 tensors
  explanation: Its kernels take only float16 and bfloat16.
  signatures:
    - 'FlashAttention only supports? fp16,? (?:and )?bf16'
    - 'Flash Attention 2(?:\.0)? only supports torch\.float16 and torch\.bfloat16 dtypes(?!.{0,400}You should run training)'
  steps:
    - >-
      Load the model in half precision: give `from_pretrained` the argument {{transformers_bfloat16}},
      or cast it with `.to(torch.bfloat16)`.
    - >-
      If some layers stay in float32, as after `prepare_model_for_kbit_training`, set `bf16=True` for training and
      wrap other calls in `torch.autocast("cuda", dtype=torch.bfloat16)`.
    - 'To stay in float32, use PyTorch''s own attention: `attn_implementation="sdpa"`.'
  ask: [the code that loads the model, versions]
  examples:
    match:
      - 'RuntimeError: FlashAttention only support fp16 and bf16 data type'
    no_match:
      - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'

- id: bfloat16-to-numpy
  kind: dtype
  title: a bfloat16 tensor was converted to NumPy
  explanation: NumPy has no bfloat16 type.
  signatures:
    - 'Got unsupported ScalarType BFloat16'
  steps:
    - 'Convert to float32 first: `tensor.detach().float().cpu().numpy()`.'
    - >-
      If the call is inside a library, cast the tensors with `.float()` before you hand them over, or update the
      library.
  ask: [traceback]
  examples:
    match:
      - 'TypeError: Got unsupported ScalarType BFloat16'
    no_match:
      - 'TypeError: can''t convert cuda:0 device type tensor to numpy. Use Tensor.cpu() to copy the tensor to host memory first.'

- id: constant-overflows-half
  kind: dtype
  title: a constant is too large for half precision
  explanation: >-
    float16 ends at 65504, so a mask value such as `-1e9` does not fit, and float32's limits do not fit bfloat16
    either.
  signatures:
    - 'value cannot be converted to type (?:at|c10)::(?:Half|BFloat16) without overflow'
  steps:
    - Replace the constant with `torch.finfo(x.dtype).min`, where `x` is the tensor being filled.
    - Or cast that tensor with `.float()` for this one step.
  ask: [traceback]
  examples:
    match:
      - 'RuntimeError: value cannot be converted to type at::Half without overflow'
    no_match:
      - 'RuntimeError: result type Float can''t be cast to the desired output type Long'

- id: tensorflow-dtype-mismatch
  kind: dtype
  title: TensorFlow received a different element type than the operation takes
  explanation: TensorFlow does not convert between types by itself, not even from float64 or int32 to float32.
  signatures:
    - 'that does not match type \w+ of argument'
    - 'was expected to be a \w+ tensor but is a \w+ tensor'
    - 'Tensor conversion requested dtype \w+ for Tensor with dtype'
    - 'must have the same dtype, got tf\.'
    - 'passed to parameter ''\w+'' of op ''\w+'', got'
    - 'Tensors in list passed to ''\w+'' of ''\w+'' Op have types'
    - 'Cannot convert .{1,40} to EagerTensor of dtype'
    - 'Cannot convert a (?:list containing a )?tensor of (?:type|dtype)'
    - 'Type mismatch: actual \w+ vs\. expect'
    - 'Cannot set tensor: Got (?:tensor|value) of type \w+ but expected type'
    - 'Cast string to \w+ is not supported'
    - 'Incompatible type conversion requested to type'
  steps:
    - >-
      Print the `dtype` of each input at the failing line, and convert the odd one with `tf.cast(x, y.dtype)`, or
      with `array.astype("float32")` before it enters TensorFlow.
    - do: >-
        If one side is a string, some data was left as text or as a path. Check the columns and their order, and
        parse or encode them first.
      when: {text: 'tf\.string|type string|Cast string|dtype.{0,3}string'}
    - do: Give the interpreter arrays of exactly the `dtype` and shape in `get_input_details()`.
      when: {text: 'Cannot set tensor'}
    - do: >-
        Under a mixed-precision policy, cast constants and labels in custom layers and losses to the `dtype` of the
        tensor that they meet.
      when: {text: 'mixed_b?float16|type (?:b?float16|half)'}
  ask: [traceback, versions]
  examples:
    match:
      - 'TypeError: Input ''y'' of ''Mul'' Op has type float32 that does not match type int64 of argument ''x''.'
    no_match:
      - 'RuntimeError: expected scalar type Half but found Float'

- id: object-array-to-tensor
  kind: dtype
  title: the data holds objects or text that cannot become a tensor
  explanation: >-
    An array gets the type `object` when it mixes numbers with strings or `None`, or holds rows of different
    lengths.
  signatures:
    - 'Failed to convert a NumPy array to a Tensor \(Unsupported object type'
    - 'can''t convert np\.ndarray of type numpy\.(?:object|str)_?'
    - 'with an unsupported type \((?!<class ''NoneType).{0,60}\) to a Tensor'
    - 'Invalid dtype: (?:object|str\d*)'
    - 'ufunc ''\w+'' not supported for the input types'
    - 'ufunc ''\w+'' did not contain a loop with signature matching types'
    - 'Object dtype dtype\(''O''\) has no native HDF5 equivalent'
    - 'too many dimensions ''str'''
    - 'new\(\): invalid data type ''str'''
    - 'Could not infer dtype of (?:dict|str|numpy\.object_)'
  steps:
    - >-
      Print the `dtype` of the failing value (`df.dtypes` for a table), and look for text, `None` or nested lists in
      it.
    - >-
      Encode text as numbers, fill or drop missing values, pad rows to one length, and then convert with
      `np.asarray(x, dtype="float32")`.
  ask: [traceback, data-sample]
  examples:
    match:
      - 'TypeError: can''t convert np.ndarray of type numpy.object_. The only supported types are: float64, float32, float16, int64, int32, int16, int8, uint8, and bool.'
      - 'ValueError: Failed to convert a NumPy array to a Tensor (Unsupported object type float).'
    no_match:
      - 'TypeError: can''t convert cuda:0 device type tensor to numpy. Use Tensor.cpu() to copy the tensor to host memory first.'

- id: image-array-type
  kind: dtype
  title: an array has a type or layout that cannot be made into an image
  explanation: >-
    Pillow takes colour images as `uint8` arrays of shape (height, width, 3 or 4), and grey ones without a channel
    axis.
  signatures:
    - 'Cannot handle this data type'
  steps:
    - >-
      Scale the values to 0-255 and convert with `array.astype("uint8")` before `Image.fromarray`. In a pipeline,
      put such transforms before the normalisation.
    - >-
      Move the channels last with `array.transpose(1, 2, 0)`, and drop a batch axis or a single channel with
      `squeeze()`.
  ask: [traceback, the array's shape and type]
  examples:
    match:
      - 'TypeError: Cannot handle this data type: (1, 1, 3), <f4'
    no_match:
      - 'TypeError: Got unsupported ScalarType BFloat16'

- id: dtype-mismatch
  kind: dtype
  title: the element types of some tensors do not fit
  default: true
  broad: true
  signatures:
    - 'expected scalar type \w+ but (?:found|got)'
    - 'Expected object of scalar type'
    - '(?:have|be of|be|share) (?:the )?same (?:dtype|data ?type|scalar type)'
    - 'Found dtype \w+ but expected'
    - 'Index put requires the source and destination dtypes match'
    - 'mixed dtype \(CPU\)'
    - 'expected dtype \w+ (?:for .{1,20} )?but got'
    - '(?:dtype|data type) mismatch'
    - 'does not match (?:weight )?dtype'
    - '(?:unsupported|invalid|unexpected) (?:input )?dtype'
    - 'Unexpected input data type\. Actual'
    - 'Check failed: dtype\(\) == expected_dtype'
    - 'Cannot cast (?:array data|scalar) from dtype'
    - 'Promotion for \w+.{0,30} is not supported'
    - 'requires arguments to have the same dtypes'
    - 'does not accept dtype'
    - 'Tensor holds the wrong type'
    - 'The (?:dtype|data ?type) of .{1,80}(?:must|should) be'
    - 'Invalid type tf\.\w+ for'
    - 'Cannot convert value .{1,60} to a TensorFlow DType'
    - 'could not be converted to the expected type'
    - 'This layer requires uniform type'
    - 'Incompatible attr in node .{0,80}expected (?:float|int|uint)'
    - 'has type \w+ that does not match (?:expected )?type'
    - 'Unknown type enum \d'
    - 'Cannot convert between a TensorFlowLite tensor with type'
    - 'Cannot mix NumPy dtypes'
    - 'Failed to cast .{0,30}dtype'
    - 'Expected (?:tensor for argument .{1,40} to have the same type|floating point|a floating.point)'
    - 'data type \S+ not understood'
    - 'No loop matching the specified signature and casting'
    - 'Image data of dtype \S+ cannot be converted'
    - 'Unsupported depth of input image'
    - 'data type = \d+ is not supported'
    - 'Expected (?:int32|int64|float32|float64|string|bool),? (?:but )?got (?!None).{1,80} of type'
    - 'can''t convert np\.ndarray of type'
    - '(?:Unsupported|Unknown|Invalid) data ?type\b'
  symptoms:
    - '(?:dtype|data ?type)s? (?:mismatch|error|conflict)'
    - '(?:mismatch(?:ed)?|wrong|incompatible) dtypes?'
    - '(?:数据类型|精度|dtype ?)(?:不匹配|不一致)'
  steps:
    - Print the `dtype` of each input at the failing line, and cast the odd one to the type that the message asks for.
    - do: If half precision is on, run once in float32 to see whether it is the reason.
      when: {text: '(?:fp16|(?<!b)float16|\bhalf\b|HalfTensor|16-mixed|\bamp\b|autocast|mixed.precision)(?!\W{1,5}(?:false|no|none)\b)'}
  ask: [traceback, versions]
  examples:
    match:
      - 'RuntimeError: Index put requires the source and destination dtypes match, got Float for the destination and Long for the source.'
    no_match:
      - 'RuntimeError: expected scalar type Half but found Float'
