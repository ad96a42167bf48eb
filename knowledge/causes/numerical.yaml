- id: nan-loss
  kind: numerical
  title: the loss became NaN or infinite
  explanation: A NaN from the first step points to the data, the loss or the install. One that comes after the loss has climbed points to the learning rate or the precision.
  signatures:
    - '(?<!val_)(?<!val )(?<!validation )(?<!test_)(?<!best[_ ])(?<!min_)loss\w{0,20}[''"]? ?(?:[:=\[]|is|became) ?(?:tensor\(\[?)?-?(?:nan|inf)\b'
    - '\bnan loss (?:detected|encountered)'
    - 'non-finite loss'
    - 'Error: nan loss'
    - 'Model diverged with loss = NaN'
    - 'Loss became infinite or NaN'
    - 'loss became infinite'
    - 'LossTensor is inf or nan'
    - 'NaN loss during training'
    - 'Invalid loss, terminating training'
    - 'found (?:NaN|Inf) in local forward loss calculation'
    - 'Predicted boxes or scores contain Inf/NaN'
    - '-?nan, -?nan avg'
    - 'NaN or Inf found in input tensor'
  symptoms:
    - '(?<!val_)(?<!val )(?<!eval_)(?<!eval )(?<!validation )loss(?:es)?\b[^.?!\n]{0,40}?(?<![a-z])nan(?![a-z])'
    - '(?<![a-z])nan(?![a-z])[''"`]? (?:and inf |or inf |in (?:the )?|as (?:your |the )?|training |values? (?:in|for) (?:the )?)?loss'
    - '(?<![a-z_])loss ?[\u4e00-\u9fff][^。，\n]{0,8}?(?<![a-z])nan(?![a-z])'
    - '损失[^。，\n]{0,12}?(?<![a-z])nan(?![a-z])'
    - '训练[^。\n]{0,30}?(?<![a-z])nan(?![a-z])'
    - 'loss (?:goes to|becomes?|became|is|turns?) inf(?:inity|inite)?\b'
    - '(?<![a-z])nans?\b.{0,30}(?:during|when|while) (?:train|fine-?tun)'
    - '梯度爆炸'
    - '\bloss ?[=:：＝] ?nan(?![a-z])'
  steps:
    - do: Drop boxes of zero width or height, and images with no boxes. Box losses take a logarithm of the size or divide by the number of boxes.
      when: {text: '(?s)\A(?=.*(?:(?:own|custom|my) data|自己的|自定义)).*(?:reg(?:ression)?_loss|regression loss|loss_(?:bbox|box|loc)|(?:bbox|box|loc)_loss)'}
    - do: Lower {{learning_rate}} tenfold, add or lengthen a warm-up, and clip the gradient norm.
      when: {not_stack: [caffe], not_phase: [first-step], not_text: 'local forward loss'}
      tried: '(?:lower|reduc|decreas|small)\w{0,12} .{0,20}(?:learning.rate|\blr\b)'
    - do: Lower `base_lr` tenfold and set `clip_gradients` in the solver.
      when: {stack: [caffe]}
    - do: Use bfloat16 or float32 in place of float16, which overflows at 65504.
      when: {text: '(?:fp16|(?<!b)float16|\bhalf\b|HalfTensor|16-mixed|\bamp\b|autocast|mixed.precision)(?!\W{1,5}(?:false|no|none)\b)'}
      tried: 'bf16|bfloat16|fp32|float32'
    - do: If it comes in the first steps, turn off fused kernels and FP8, and try another attention backend.
      when: {text: 'local forward loss|megatron'}
    - do: Check the batch at which it starts for bad samples, such as NaN or unscaled inputs and empty or out-of-range labels.
      when: {not_stack: [transformers, trl, peft, megatron, rocm], not_text: 'local forward loss'}
    - do: If the loss is on text, check that every sample keeps some labels after truncation. A batch whose labels are all -100 has a NaN loss.
      when: {stack: [transformers, trl, peft]}
    - do: If the first steps were finite, lower {{learning_rate}} tenfold and add a warm-up.
      when: {not_stack: [caffe], phase: [first-step], not_text: 'local forward loss'}
      tried: '(?:lower|reduc|decreas|small)\w{0,12} .{0,20}(?:learning.rate|\blr\b)'
    - do: If the loss climbed first, lower {{learning_rate}} and lengthen the warm-up.
      when: {not_stack: [caffe], text: 'local forward loss'}
      tried: '(?:lower|reduc|decreas|small)\w{0,12} .{0,20}(?:learning.rate|\blr\b)'
    - do: Guard `log`, `sqrt` and divisions in a custom loss or layer with a small epsilon, and use the losses that take logits.
      when: {not_stack: [caffe, darknet, megatron, ultralytics, rocm], not_text: 'local forward loss', text: '(?:custom|own|my) (?:\w+ )?(?:loss|layer)|\b(?:log|sqrt)\(|自定义.{0,4}(?:loss|损失)'}
    - >-
      If the project's own data and settings also give NaN, install the framework version that it was tested with,
      or try another build or container image.
  ask: [config, the loss over the steps before it]
  examples:
    match:
      - 'Epoch 3, step 120: loss = nan'
      - 'FloatingPointError: Loss became infinite or NaN at iteration=412!'
      - 'After about two hundred steps of training the loss suddenly becomes NaN.'
      - '训练到第三轮时 loss 变成 nan'
    no_match:
      - 'The FID is nan at every evaluation, though the loss looks fine.'

- id: nan-metric
  kind: numerical
  title: a metric came out as NaN
  explanation: >-
    That often means a division by zero or an unstable formula in the evaluation, and need not mean that training
    has diverged.
  when: {not_text: '(?<![a-z_])(?<!val )(?<!eval )(?<!validation )loss\W{1,4}nan\b'}
  signatures:
    - '\b(?:val|eval|validation|test)[_ /]loss[''"]? ?[:=] ?-?nan\b'
    - '\b(?:mAP|m?IoU|AUC|FID|dice|precision|recall|f1)[''"]? ?[:=] ?-?nan\b'
    - 'ValueError: Imaginary component'
  symptoms:
    - '\b(?:mAP|AP|m?IoU|AUC|FID|dice|precision|recall|f1|accuracy|metrics?|perplexity|bleu|(?:val|eval|validation)[_ ]loss)(?: scores?| values?)? (?:is|are|becomes?|became|returns?|shows?|gives?|=) ?(?:always |all )?[''"`]?nan\b'
    - '(?:mAP|IoU|AUC|FID|精度|准确率|指标|验证集)[^。，\n]{0,8}?(?<![a-z])nan(?![a-z])'
  steps:
    - Check whether the training loss and the model's outputs are finite. If they are, the fault is in the evaluation.
    - >-
      Look for an empty denominator or a bad sample: a class with no examples or no predictions, a batch whose
      labels are all ignored, or NaN in the evaluation data.
    - do: >-
        For FID, use more samples than the features have dimensions (2048 for Inception), and take the matrix square
        root in float64 with `scipy.linalg.sqrtm`.
      when: {text: '\bFID\b|fr[eé]chet|Imaginary component|\bFCD\b'}
    - do: Evaluate once in float32.
      when: {text: '(?:fp16|(?<!b)float16|\bhalf\b|HalfTensor|16-mixed|\bamp\b|autocast|mixed.precision)(?!\W{1,5}(?:false|no|none)\b)'}
  ask: [the log around the first NaN, command]
  examples:
    match:
      - 'The FID is nan at every evaluation, though the loss looks fine.'
      - 'ValueError: Imaginary component 0.0132'
    no_match:
      - 'Epoch 3, step 120: loss = nan'

- id: loss-scale-at-minimum
  kind: numerical
  title: float16 gradients overflow even at the smallest loss scale
  explanation: >-
    A few skipped steps at the start are normal. A scale that keeps falling means that the activations or the loss
    are not finite.
  signatures:
    - 'Current loss scale already at minimum'
    - 'Minimum loss scale reached'
    - 'Gradient overflow\. Skipping step, loss scaler \d+ reducing loss scale to (?:0\.|[\d.]+e-)'
    - 'OVERFLOW! Rank \d+ Skipping step\. Attempted loss scale: 1(?:\.0)?,'
  symptoms:
    - 'loss.scal\w{1,12} (?:keeps? |is )?(?:decreas|dropp|fall|reduc)\w+'
  steps:
    - do: >-
        On an Ampere or newer GPU, train in `bf16` in place of `fp16`. Models pretrained in bfloat16 often overflow
        in float16.
      tried: 'bf16|bfloat16'
    - Lower {{learning_rate}}, lengthen the warm-up, and clip the gradient norm.
    - >-
      Run a few steps in float32. If the loss is still NaN, check the data, such as samples whose labels are all
      ignored.
  ask: [config, gpu, the loss over the steps before it]
  examples:
    match:
      - 'Exception: Current loss scale already at minimum - cannot decrease scale anymore. Exiting run.'
    no_match:
      - 'ValueError: Attempting to unscale FP16 gradients.'

- id: nan-gradient
  kind: numerical
  title: the gradients became NaN or infinite
  explanation: >-
    The backward pass can overflow or divide by zero while the loss is still finite, as `sqrt` and `log` do at 0.
  signatures:
    - 'Function ''\w+'' returned nan values in its \d+th output'
    - 'for gradients from `?parameters`? is non-finite'
    - 'found (?:NaN|Inf) in local grad norm'
    - 'grad[_ ]norm[''"]? ?[:=] ?-?(?:nan|inf)\b'
    - 'Found Inf or NaN global norm'
    - 'Nan in summary histogram for'
    - 'gradients are Nan/Inf'
  symptoms:
    - '(?<![a-z])grad(?:ient)?s?(?:[_ ]norm)? (?:is|are|becomes?|became|goes to|go to) (?:all |always )?nan\b'
    - '(?<![a-z])nan gradients?'
    - '梯度[^。，\n]{0,8}?(?<![a-z])nan(?![a-z])'
  steps:
    - do: >-
        Add a small epsilon inside `sqrt`, `log`, `pow`, norms and divisions. Masking their result with `where` does
        not protect the gradient.
      when: {not_stack: [megatron, trl]}
    - do: Run once with `torch.autograd.set_detect_anomaly(True)`, which shows the forward line behind the first NaN.
      when: {stack: [torch], not_text: 'returned nan values'}
      tried: 'detect_anomaly'
    - do: >-
        Use bfloat16 or float32 in place of float16. With loss scaling, an occasional overflow is normal and that
        step is skipped.
      when: {text: '(?:fp16|(?<!b)float16|\bhalf\b|HalfTensor|16-mixed|\bamp\b|autocast|mixed.precision)(?!\W{1,5}(?:false|no|none)\b)'}
    - If the gradient norm climbed first, lower {{learning_rate}} and clip the gradients.
    - do: >-
        If it comes in the first steps, try another attention backend, and the container or library versions that
        the recipe was tested with.
      when: {stack: [megatron, transformers, flash-attn]}
  ask: [config, the loss over the steps before it]
  examples:
    match:
      - 'RuntimeError: Function ''SqrtBackward0'' returned nan values in its 0th output.'
    no_match:
      - 'FloatingPointError: Loss became infinite or NaN at iteration=412!'

- id: nan-while-sampling
  kind: numerical
  title: the probabilities to sample from contain NaN or infinity
  explanation: The model's logits were not finite, or the sampling settings left no valid choice.
  signatures:
    - 'probability tensor contains either'
    - 'invalid multinomial distribution'
    - 'probabilities contain NaN'
    - 'Detected errors during sampling! NaN in the logits'
  steps:
    - do: Run the model in bfloat16 or float32 in place of float16, which overflows in many models.
      tried: 'bf16|bfloat16'
    - do: >-
        Do not sample with a temperature at or near 0; use greedy decoding for that (`do_sample=False`). Greedy
        output that is gibberish means that the logits are at fault.
      when: {text: 'generat|temperature|token', not_stack: [vllm, sglang]}
    - do: Try one GPU, no quantisation and another attention backend, one at a time, to find what corrupts the logits.
      when: {stack: [transformers, vllm, sglang]}
    - do: 'If the weights come from your own training, check them with `torch.isfinite`: the run may have diverged.'
      when: {not_stack: [vllm, sglang]}
  ask: [command, versions, gpu]
  examples:
    match:
      - 'RuntimeError: probability tensor contains either `inf`, `nan` or element < 0'
    no_match:
      - 'RuntimeError: selected index k out of range'

- id: probability-out-of-range
  kind: numerical
  title: values that must be probabilities are NaN or outside 0 to 1
  explanation: >-
    Either raw logits reach a loss or metric that takes probabilities, or the model's output has become NaN.
  signatures:
    - 'all elements of (?:input|target) should be between 0 and 1'
    - 'input_val >= zero && input_val <= one'
    - 'target_val >= zero && target_val <= one'
    - 'Assertion `?\*?(?:input|x) >= 0\.? && \*?(?:input|x) <= 1'
    - 'predictions must be (?:<= 1|>= 0|in \[0, 1\])'
  steps:
    - >-
      Print the smallest and largest prediction and label just before the failing call. Labels must lie between 0
      and 1 too, so divide a 0-255 mask by 255.
    - do: If the predictions are logits, use `BCEWithLogitsLoss`, or apply a sigmoid first.
      when: {not_text: 'predictions must be'}
    - do: >-
        If the predictions are logits, end the model with a sigmoid or softmax, or pass `from_logits=True` where the
        metric has it.
      when: {text: 'predictions must be'}
    - If they are NaN, check the inputs for NaN and lower {{learning_rate}}.
  ask: [traceback, the code that computes the loss]
  examples:
    match:
      - 'RuntimeError: all elements of input should be between 0 and 1'
    no_match:
      - 'IndexError: Target 2 is out of bounds.'

- id: nan-in-half-precision-vae
  kind: numerical
  title: the VAE produced NaN, most likely by overflowing in float16
  explanation: The original SDXL VAE has activations too large for float16.
  signatures:
    - 'NaN detected in latents'
    - 'A tensor with (?:all )?NaNs was produced in VAE'
  steps:
    - do: >-
        Keep the VAE in float32: `--no_half_vae` in kohya's scripts, `--no-half-vae` in the web UI, or
        `vae.to(torch.float32)` in your own code.
      tried: 'no.half.vae'
    - Or use bfloat16, or a VAE that was adapted for float16.
    - If only one image fails, check that file, and delete any cached latents before the next run.
  ask: [command, gpu]
  examples:
    match:
      - 'RuntimeError: NaN detected in latents: images/0001.png'
    no_match:
      - 'RuntimeError: probability tensor contains either `inf`, `nan` or element < 0'

- id: matrix-not-invertible
  kind: numerical
  title: a matrix is singular or not positive definite
  explanation: Rounding, duplicate rows or NaN in the input can each make a factorisation fail.
  signatures:
    - 'the input is not positive-definite'
    - 'Matrix (?:is )?not positive definite'
    - 'leading minor of (?:order \d+|the array) is not positive.definite'
    - 'Cholesky decomposition was not successful'
    - 'is zero, singular U'
    - 'because the input matrix is singular'
    - 'LinAlgError: Singular matrix'
    - 'Input (?:matrix )?is not invertible'
    - 'SVD did not converge'
    - 'failed to converge because the input matrix (?:is ill-conditioned|contained non-finite)'
  steps:
    - Check the matrix for NaN and infinity first. If it has any, the fault lies upstream.
    - Add a small value to the diagonal, such as `1e-6` times the identity, and raise it until the call succeeds.
    - Do this step in float64, and remove duplicate or constant rows and columns from the data.
    - do: When quantising with GPTQ, use more and longer calibration samples, or raise the damping (`damp_percent`).
      when: {text: 'gptq'}
  ask: [traceback]
  examples:
    match:
      - 'torch._C._LinAlgError: linalg.cholesky: The factorization could not be completed because the input is not positive-definite (the leading minor of order 2 is not positive-definite).'
    no_match:
      - 'RuntimeError: mat1 and mat2 shapes cannot be multiplied (3x2 and 3x2)'

- id: non-finite-values
  kind: numerical
  title: some values became NaN or infinite
  explanation: They usually arise earlier than the place where they are noticed.
  default: true
  broad: true
  signatures:
    - 'cannot convert float (?:NaN|infinity) to integer'
    - 'Input (?:\w+ )?contains (?:NaN|infinity)'
    - 'array must not contain infs or NaNs'
    - 'matrix contains invalid numeric entries'
    - 'cost matrix is infeasible'
    - 'to satisfy the constraint .{0,300}\bnan\b'
    - 'Expected parameter \w+ .{0,200}to satisfy the constraint (?:Real|Simplex|IndependentConstraint\(Real)'
    - 'The parameter \w+ has invalid values'
    - 'Tensor had (?:NaN|Inf) values'
    - 'Detected Infinity or NaN in output'
    - 'invalid value \((?:nan|inf)\) encountered in'
    - 'A tensor with (?:all )?NaNs was produced'
    - 'autodetected range of \[nan, nan\] is not finite'
    - 'Tensor \S+ contains (?:NAN|Inf)'
    - 'There are NAN or INF in'
    - '(?:found|detected|contains?|encountered|but got) (?:a )?nans?\b'
    - '\bnans? (?:values? )?(?:detected|found|encountered)'
    - 'Found nonfinite value'
    - '(?:should|must) be finite'
    - 'contains? non-?finite values'
    - 'Out of range float values are not JSON compliant'
  symptoms:
    - '(?<![a-z])nans?(?![a-z])(?: values?)? (?:outputs?|appears?|occurs?|in (?:the )?(?:output|weights|predictions|logits))'
    - '(?:outputs?|returns?|produces?|gives?|gets?|getting|becomes?|became|goes to|leads? to) (?:only |all |a )?[''"`]?nans?(?![a-z])'
    - '(?:出现|变成|变为|全是|都是|输出|还是会) ?nan(?![a-z])'
    - '(?:giving|producing|returning|outputting|turns? (?:in)?to|results? in|resulting in) (?:only |all |a )?[''"`]?nans?(?![a-z])'
    - '(?:为nan|为 nan)(?![a-z])'
  steps:
    - do: Build the engine in FP32, as TensorRT's FP16 mode overflows in some layers.
      when: {text: '(?:tensorrt|\btrt\b)[^\n]{0,60}\bnan\b|tensorrt[^\n]{0,30}nan'}
    - Check the inputs, and then each stage's output, with `isfinite` to find where the first bad value appears.
    - do: Run once in float32, as float16 overflows at 65504.
      when: {text: '(?:fp16|(?<!b)float16|\bhalf\b|HalfTensor|16-mixed|\bamp\b|autocast|mixed.precision)(?!\W{1,5}(?:false|no|none)\b)'}
    - do: Call `tf.debugging.enable_check_numerics()` to stop at the first operation that makes one.
      when: {stack: [tensorflow], not_stack: [tf1]}
    - do: Run with `JAX_DEBUG_NANS=True` to stop at the first operation that makes one.
      when: {stack: [jax]}
    - do: >-
        If the weights hold NaN, training has diverged: go back to an earlier checkpoint and lower
        {{learning_rate}}.
      when: {text: 'train|epoch'}
  ask: [the log around the first NaN]
  examples:
    match:
      - 'ValueError: cannot convert float NaN to integer'
      - 'ValueError: Input contains NaN, infinity or a value too large for dtype(''float32'').'
    no_match:
      - 'ValueError: could not convert string to float: ''abc'''
