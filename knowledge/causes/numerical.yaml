- id: nan-loss
  kind: numerical
  title: the loss became NaN or infinite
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
    - '(?<![a-z])nan(?![a-z])[''"`]? (?:and inf |or inf |in (?:the )?|as (?:your |the )?|training |[a-z]{3,14} (?=loss)|values? (?:in|for) (?:the )?)?loss'
    - '(?<![a-z_])loss ?[\u4e00-\u9fff][^。，\n]{0,8}?(?<![a-z])nan(?![a-z])'
    - '损失[^。，\n]{0,12}?(?<![a-z])nan(?![a-z])'
    - '训练[^。\n]{0,30}?(?<![a-z])nan(?![a-z])'
    - 'loss (?:goes to|becomes?|became|is|turns?) inf(?:inity|inite)?\b'
    - '(?<![a-z])nans?\b(?! {1,3}(?:m?AP|acc|precision|recall|metric)).{0,30}(?:during|when|while) (?:train|fine-?tun)'
    - '梯度爆炸'
    - '\bloss (?:is )?always (?:be )?(?:\w{3}/)?inf\b'
    - '\bloss ?[=:：＝] ?nan(?![a-z])'
  steps:
    - do: Turn mixed precision off (`amp=False`, no `--half`). GTX 16-series cards give NaN in float16 with many cuDNN builds.
      when: {text: '\b(?:GTX ?)16[356]0|\b16[56]0 ?(?:ti|super)\b'}
      topic: full-precision
    - do: 'As it trains in another setup, compare the two: more GPUs change the effective batch and learning rate, so lengthen the warm-up; another device or machine points at that build of the framework, BLAS or cuDNN.'
      when: {text: '(?:one|single|1) gpu[^.\n]{0,15}(?:works|fine|normal)|(?:works|fine|normal)[^.\n]{0,20}(?:on|with|in) (?:the |a )?(?:(?:one|single|1) gpu|cpu)\b|[gc]pu mode, it (?:does not|works)|单卡.{0,8}正常'}
      final: true
    - do: If the recipe is unchanged, try a newer container image or the library versions that it was tested with, and turn off fused kernels and FP8.
      when: {text: 'local forward loss|megatron|\brocm\b'}
      topic: requirements
    - do: If the run uses float16 (`fp16`, AMP, `.half()`), try bfloat16 or float32 in place of float16, which overflows at 65504.
      when: {text: '(?:fp16|(?<!b)float16|\.half\(|--half|half.precision|HalfTensor|16-mixed|(?<!&)\bamp\b|autocast|mixed.precision)(?!\W{1,5}(?:false|no|none|0)\b)', not_text: 'local forward loss'}
      topic: full-precision
      tried: 'bf16|bfloat16|fp32|float32'
    - do: Pass `zero_infinity=True` to the CTC loss, and drop samples whose label is longer than the output sequence or holds characters outside the alphabet.
      when: {text: '\bctc|crnn|warpctc'}
    - do: Look at the loss just before the NaN. If it climbs, lower {{learning_rate}} tenfold, warm up for longer and clip the gradients. If it jumps from normal values, a `log`, `sqrt` or division met 0 and needs an epsilon. If it starts as NaN, check input scaling and labels.
      topic: learning-rate
    - do: 'See which loss term turns NaN first, and on which batch. Always the same samples means bad data: NaN or unscaled inputs, or empty or out-of-range labels. Otherwise lower that term''s weight, and put an epsilon inside its `log`, `sqrt` and divisions.'
      topic: bad-samples
    - do: If the annotations are your own, remove boxes of zero width or height, or outside the image, and images with no boxes. Box losses turn those into NaN.
      when: {text: '\bbbox|yolo|\bssd|rcnn|detectron|mmdet|目标检测|loss_(?:bbox|box|loc)', not_text: 'coco|\bvoc'}
    - do: If truncation cuts off a sample's whole answer, raise {{sequence_length}} or drop that sample. A batch whose labels are all -100 has a NaN loss.
      when: {stack: [transformers, trl, peft]}
    - do: If the project's own data and settings also give NaN, install the framework and CUDA versions that it was tested with, and check that the pretrained weights are the right ones.
      when: {not_text: '\b(?:own|custom|my|new|different) (?:\w+ )?(?:data|images?|corpus|classes)|自己的|自定义|自建'}
      topic: requirements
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
  title: a metric could not be computed as a real number
  when: {not_text: '(?<![a-z_])(?<!val )(?<!eval )(?<!validation )loss\W{1,4}nan\b'}
  signatures:
    - '\b(?:val|eval|validation|test)[_ /]loss[''"]? ?[:=] ?-?nan\b'
    - '\b(?:mAP|m?IoU|AUC|FID|dice|precision|recall|f1)[''"]? ?[:=] ?-?nan\b'
    - 'ValueError: Imaginary component'
  symptoms:
    - '\b(?:mAP|AP|m?IoU|AUC|FID|dice|precision|recall|f1|accuracy|metrics?|perplexity|bleu|(?:val|eval|validation)[_ ]loss)(?: scores?| values?)? (?:is|are|becomes?|became|returns?|shows?|gives?|=) ?(?:always |all )?[''"`]?nan\b'
    - '\bnan {1,3}(?:m?AP|m?IoU|accuracy|precision|recall)\b'
    - '(?:mAP|IoU|AUC|FID|精度|准确率|指标|验证集)[^。，\n]{0,8}?(?<![a-z])nan(?![a-z])'
  steps:
    - do: If your SciPy is between 1.11.2 and 1.12, install 1.13 or later, or 1.11.1. `sqrtm` in those releases returns a huge imaginary part for such matrices.
      when: {message: 'Imaginary component [\d.]{1,24}e\+', text: 'scipy\W{1,4}1\.1[12]|python3\.(?:9|1\d)'}
      topic: scipy-version
    - do: If either set has fewer than 2048 images, use more, as the covariance is singular otherwise. Take the matrix square root with `scipy.linalg.sqrtm` in float64.
      when: {text: '\bFID\b|fr[eé]chet|Imaginary component|\bFCD\b'}
      final: true
    - do: If you evaluate in float16, try float32 or bfloat16. float16 overflows at 65504.
      when: {text: '(?:fp16|(?<!b)float16|\.half\(|--half|half.precision|HalfTensor|16-mixed|(?<!&)\bamp\b|autocast|mixed.precision)(?!\W{1,5}(?:false|no|none|0)\b)'}
      topic: full-precision
    - do: If truncation cuts off all the labels of an evaluation sample, raise {{sequence_length}} or drop it. One such batch makes the mean loss NaN.
      when: {stack: [transformers, trl, peft]}
    - If every value is NaN, check that the evaluation found its labels and that the scorer ran without an error of its own. With nothing scored, the result is 0 / 0.
    - do: If only some classes are NaN, those have no examples or no predictions in the validation set. Add some, or average with `np.nanmean`.
      when: {text: '\bm?AP\b|IoU|AUC|dice|\bclass(?:es)?\b|类'}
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
    - do: Train with `bf16` in place of `fp16` (Ampere or newer), or in float32. Models pretrained in bfloat16 often overflow in float16.
      tried: 'bf16|bfloat16'
    - do: Lower {{learning_rate}}, lengthen the warm-up and raise the effective batch size.
      topic: learning-rate
  ask: [config, gpu, the loss over the steps before it]
  examples:
    match:
      - 'Exception: Current loss scale already at minimum - cannot decrease scale anymore. Exiting run.'
    no_match:
      - 'ValueError: Attempting to unscale FP16 gradients.'

- id: nan-gradient
  kind: numerical
  title: the gradients became NaN or infinite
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
    - do: If the trainable weights are in float16, load the model in float32 or bfloat16. Adam's epsilon underflows in float16, so the first update makes them NaN.
      when: {text: '(?<!compute_)dtype ?= ?\W?(?:torch\.)?float16|model\.half\(\)'}
      topic: full-precision
    - do: If the run uses float16 and more than an occasional step overflows, train in bfloat16 or float32.
      when: {text: '(?:fp16|(?<!b)float16|\.half\(|--half|half.precision|HalfTensor|16-mixed|(?<!&)\bamp\b|autocast|mixed.precision)(?!\W{1,5}(?:false|no|none|0)\b)'}
      topic: full-precision
      tried: 'bf16|bfloat16'
    - do: Add a small epsilon inside `sqrt`, `log`, `pow`, norms and divisions, and clamp the input of `acos`. Their gradients are infinite at the edge, even where the loss is finite.
      when: {not_stack: [megatron, trl], not_message: 'summary histogram|Convolution|Addmm|grad.norm', message: 'Backward'}
    - do: If the loss itself is finite, look for a `sqrt`, `log`, `pow` or norm of a value that can be 0, and add a small epsilon. Its gradient is infinite there.
      when: {not_message: 'Backward|summary histogram', not_stack: [megatron, trl]}
    - do: If the first steps were fine, lower {{learning_rate}} tenfold and clip the gradients. If it starts at once, check the batch for NaN inputs and out-of-range labels.
      when: {not_message: '(?:Sqrt|Pow|Log|Div|Acos|Norm)Backward', not_stack: [megatron]}
      topic: learning-rate
    - do: Try another attention backend (`eager`), and the container or library versions that the recipe was tested with.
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
  signatures:
    - 'probability tensor contains either'
    - 'invalid multinomial distribution'
    - 'probabilities contain NaN'
    - 'Detected errors during sampling! NaN in the logits'
  steps:
    - do: If the temperature is at or near 0, use `do_sample=False` instead. Dividing by it makes the logits infinite.
      when: {text: 'temperature\W{1,4}(?:0(?:\.0{1,3}1?)?|1e-\d)(?![.\d])'}
    - do: If the run uses float16 (`fp16`, AMP, `.half()`), try bfloat16 or float32 in place of float16, which overflows at 65504.
      topic: full-precision
      tried: 'bf16|bfloat16'
    - do: If the model is split over several GPUs, try it on one. Broken peer-to-peer copies (PCIe ACS, IOMMU) give garbage.
      when: {text: 'device_map|multi.?gpu|多卡'}
      topic: one-gpu
    - do: If this came during or after training, check the weights for NaN, go back to an earlier checkpoint, and lower {{learning_rate}}.
      when: {not_stack: [vllm, sglang]}
      topic: learning-rate
  ask: [command, versions, gpu]
  examples:
    match:
      - 'RuntimeError: probability tensor contains either `inf`, `nan` or element < 0'
    no_match:
      - 'RuntimeError: selected index k out of range'

- id: probability-out-of-range
  kind: numerical
  title: values that must be probabilities are NaN or outside 0 to 1
  signatures:
    - 'all elements of (?:input|target) should be between 0 and 1'
    - 'input_val >= zero && input_val <= one'
    - 'target_val >= zero && target_val <= one'
    - 'Assertion `?\*?(?:input|x) >= 0\.? && \*?(?:input|x) <= 1'
    - 'predictions must be (?:<= 1|>= 0|in \[0, 1\])'
  steps:
    - do: Scale the labels to lie between 0 and 1, for example by dividing a 0-255 mask by 255.
      when: {message: 'elements of target|target_val'}
      final: true
    - do: End the model with a sigmoid or softmax, or pass `from_logits=True` to the metric, and check the inputs for NaN.
      when: {message: 'predictions must be'}
      final: true
    - do: If this comes after some training, the output has probably become NaN, which also fails the range check. Lower {{learning_rate}} and check the data for NaN.
      when: {text: 'epoch|iter|\bnan\b', not_phase: [first-step]}
      topic: learning-rate
    - If the model does not end in a sigmoid, use `BCEWithLogitsLoss` on its raw outputs. `BCELoss` takes only probabilities.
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
    - do: 'Keep the VAE in float32: `--no_half_vae` in kohya''s scripts, `--no-half-vae` in the web UI, or `vae.to(torch.float32)` in your own code.'
      tried: 'no.half.vae'
      final: true
    - Use bfloat16, or a VAE that was adapted for float16, and delete any cached latents.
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
    - do: Quantise with more and longer calibration samples, or raise `damp_percent` to 0.1.
      when: {text: 'gptq'}
      final: true
    - do: Check the matrix with `isfinite` just before this call. NaN or infinity, from the data or from diverged training, is the usual reason for an SVD not to converge.
      when: {message: 'converge'}
    - Add a small value to the diagonal, such as `1e-6` times the identity, and do this step in float64. Too few or duplicate samples can make a matrix singular.
  ask: [traceback]
  examples:
    match:
      - 'torch._C._LinAlgError: linalg.cholesky: The factorization could not be completed because the input is not positive-definite (the leading minor of order 2 is not positive-definite).'
    no_match:
      - 'RuntimeError: mat1 and mat2 shapes cannot be multiplied (3x2 and 3x2)'

- id: non-finite-values
  kind: numerical
  title: some values became NaN or infinite
  default: true
  broad: true
  signatures:
    - 'cannot convert float (?:NaN|infinity) to integer'
    - 'Input (?:\w+ )?contains (?:NaN|infinity)'
    - 'array must not contain infs or NaNs'
    - 'to satisfy the constraint .{0,300}\bnan\b'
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
    - do: If the TensorRT engine is built in FP16, build it in FP32. Some layers overflow in FP16.
      when: {text: '(?:tensorrt|\btrt\b)[^\n]{0,60}\bnan\b|tensorrt[^\n]{0,30}nan'}
      topic: full-precision
    - do: If the run uses float16 (`fp16`, AMP, `.half()`), try bfloat16 or float32 in place of float16, which overflows at 65504.
      when: {text: '(?:fp16|(?<!b)float16|\.half\(|--half|half.precision|HalfTensor|16-mixed|(?<!&)\bamp\b|autocast|mixed.precision)(?!\W{1,5}(?:false|no|none|0)\b)'}
      topic: full-precision
    - 'Test the inputs and the weights with `isfinite`. Bad inputs need missing values dropped or filled. Bad weights mean that training diverged: go back to an earlier checkpoint and lower {{learning_rate}}. If both are finite, look for a division by 0 or a `log` or `sqrt` that needs an epsilon.'
  ask: [the log around the first NaN]
  examples:
    match:
      - 'ValueError: cannot convert float NaN to integer'
      - 'ValueError: Input contains NaN, infinity or a value too large for dtype(''float32'').'
    no_match:
      - 'ValueError: could not convert string to float: ''abc'''

- id: nan-in-model-output
  kind: numerical
  title: values that come from the model are NaN or out of range
  explanation: This check is only where it is noticed. Often training diverged some steps earlier.
  signatures:
    - 'matrix contains invalid numeric entries'
    - 'cost matrix is infeasible'
    - 'Expected parameter \w+ .{0,200}to satisfy the constraint (?:Real|Simplex|IndependentConstraint\(Real)'
    - 'The parameter \w+ has invalid values'
  steps:
    - do: If the run uses float16 (`fp16`, AMP, `.half()`), try bfloat16 or float32 in place of float16, which overflows at 65504.
      when: {text: '(?:fp16|(?<!b)float16|\.half\(|--half|half.precision|HalfTensor|16-mixed|(?<!&)\bamp\b|autocast|mixed.precision)(?!\W{1,5}(?:false|no|none|0)\b)'}
      topic: full-precision
    - do: If it trained for a while first, lower {{learning_rate}} and clip the gradient norm, starting from a checkpoint saved before the failure.
      topic: learning-rate
    - If it fails early, check the inputs and targets for NaN, infinity and very large values. One such value spreads to all the weights in a single update.
  ask: [the log around the first NaN]
  examples:
    match: ['ValueError: matrix contains invalid numeric entries']
    no_match: ['ValueError: cannot convert float NaN to integer']

- id: probabilities-do-not-sum
  kind: numerical
  title: the probabilities are not normalised closely enough
  signatures:
    - 'probabilities do not sum to 1'
  steps:
    - do: 'Normalise them in double precision just before drawing: `p = np.asarray(p, dtype="float64"); p /= p.sum()`. If the sum is 0 or NaN, the fault is in what made them.'
      final: true
  examples:
    match:
      - 'ValueError: probabilities do not sum to 1'
    no_match:
      - 'ValueError: probabilities contain NaN'

- id: value-outside-support
  kind: numerical
  title: a distribution is asked about a value that it cannot take
  signatures:
    - 'The value argument must be within the support'
    - 'to be within the support \('
  steps:
    - 'If the code is from before PyTorch 1.8, create the distribution with `validate_args=False`, the old default: grey pixels under a `Bernoulli` are the usual case. If the value is NaN, the model has diverged earlier.'
  examples:
    match:
      - 'ValueError: The value argument must be within the support'
    no_match:
      - 'ValueError: The value argument must be a Tensor'
