- id: data-problem
  kind: data
  default: true
  broad: true
  title: the input data is missing or not in the form that the code expects
  signatures:
    - 'DatasetGenerationError'
    - 'An error occurred while generating the dataset'
    - 'Dataset not found or corrupted'
    - 'File not found or corrupted'
    - 'NonMatching(?:Checksum|SplitsSizes)Error'
    - 'ExpectedMoreSplits'
    - 'Unknown split "'
    - 'Only one class present in y_true'
    - 'The least populated class in y has only'
    - 'offset overflow while concatenating arrays'
    - 'array cannot contain more than \d+ bytes'
    - 'pyarrow\.lib\.Arrow(?:Invalid|TypeError|NotImplementedError|CapacityError)'
    - 'is not a file in the archive'
    - 'Not enough time for target transition sequence'
    - 'KeyError: u?''(?:[^\x00-\x7f]|\\u[0-9a-f]{4})'''
    - 'KeyError: u?b?''[^'']{1,200}(?:\.jpe?g|\.png|\.wav|\\r)'''
    - 'AssertionError: cannot read \S+\.(?:jpe?g|png)'
    - 'top >= 0 && bottom >= 0 && left >= 0 && right >= 0'
    - 'Unable to (?:synchronously )?open object \(object ''.{1,80}'' doesn''t exist'
    - 'ffprobe error \(see stderr'
    - '\b(?:UnexpectedSplits|ExpectedMoreDownloadedFiles|UnexpectedDownloadedFile|SplitsNotFoundError|DuplicatedKeysError)'
    - 'pandas\.errors\.(?:ParserError|EmptyDataError)'
    - '(?:doesn''t|does not) match format'
    - 'Unknown (?:datetime )?string format'
    - 'y contains (?:previously unseen|new) labels'
    - 'Found unknown categories'
    - 'Unknown label type: '
    - 'annotation file format .{1,60} not supported'
    - 'annotation ids in .{1,300} are not unique'
    - 'Object arrays cannot be loaded when allow_pickle=False'
    - 'Cannot load file containing pickled data'
  symptoms:
    - '(?:errors?|fail(?:s|ed|ure)?|crash(?:es)?) (?:when |while |in |on |during |to )?(?:load|read|preprocess|pars)(?:e|ing)? (?:the |my |a )?(?:own |custom |training )?(?:data ?set|data\b(?! ?loader)|annotations?|labels)'
    - '\b(?:can.?t|can ?not|unable to|not able to) (?:load|read|find|open) (?:the |my )?(?:own |custom |training )?(?:data ?set|annotations?|labels|images)\b'
    - '(?:dataset|annotation file|label file) (?:is |was )?(?:not found|corrupt|empty)'
    - '(?:读取|加载)数据[^。\n，]{0,4}(?:失败|报错|出错)'
    - '数据集?(?:读取|加载|预处理)[^。\n，]{0,4}(?:失败|报错|出错)'
  steps:
    - do: One Arrow chunk went over 2 GB. Update `datasets`, and pass a small `writer_batch_size`, such as 100, where the data set is built or mapped.
      when: {text: 'offset overflow while concatenating'}
    - do: The index is beyond the data set. Check that it holds as many samples as the batch size and other settings assume, and that paired lists have the same length.
      when: {text: 'list index out of range', frames: 'in _*getitem_*\s*\Z'}
    - do: The value ends in a carriage return, so the file has Windows line ends. Convert it with `dos2unix`.
      when: {text: 'KeyError: b?''[^''\n]{0,80}\\r'''}
    - do: A label is longer than the model's output sequence, which CTC cannot align. Drop such samples, or make the input longer.
      when: {text: 'Not enough time for target transition'}
    - do: Find the file or sample that was being read, and check it against what the failing line expects.
      when: {not_text: 'offset overflow while concatenating'}
    - do: If the data is your own, compare it with the project's example data, in layout, field names and label format.
      when: {not_text: 'offset overflow while concatenating|custom code|(?:code|steps|example) to reproduce|minimal (?:reproducible |working )?example|import tensorflow as tf'}
    - do: If the data was downloaded or preprocessed, check that this step finished, and redo it after removing any cache that it left.
      when: {not_text: 'offset overflow while concatenating', text: 'download|pre.?process|\bcache|下载|预处理'}
  ask: [traceback, data-sample]
  examples:
    match:
      - 'datasets.exceptions.DatasetGenerationError: An error occurred while generating the dataset'
    no_match:
      - 'RuntimeError: An error occurred while building the model'

- id: path-not-found
  kind: data
  broad: true
  title: a file or folder is not where the code looks for it
  when: {not_frames: 'subprocess\.py|ctypes/|cpp_extension\.py|/triton/|setuptools/|/pip/'}
  signatures:
    - 'FileNotFoundError:'
    - 'IOError: \[Errno 2\]'
    - '\[Errno 2\] No such file or directory'
    - 'NotFoundError.{0,300}; No such file or directory'
    - 'NotADirectoryError:'
    - 'IsADirectoryError:'
    - '\[WinError 3\]'
    - 'NewRandomAccessFile failed to Create/Open'
    - 'AssertionError: File Not Found'
    - 'Error: File \S+ (?:does )?not exist'
    - 'filesystem::.{0,60}No such file or directory'
    - 'Couldn''t open file:'
    - '\[WinError 2\] .{0,80}: [''"]'
    - 'No such file or directory(?:\W? \W?|\W)\S{1,200}\.(?:pkl|pickle|npy|npz|txt|json|h5|hdf5|mat)\b'
  symptoms:
    - '找不到.{0,12}(?:数据|文件)'
    - '\bFileNotFoundError\b'
    - '(?:缺少|没有找到|不存在)[^。\n，]{0,30}文件'
  steps:
    - do: PyInstaller leaves out a package's data files. Add them with `--collect-data PACKAGE` or `--add-data`.
      when: {text: '[/\\]_MEI\w+[/\\]'}
    - do: The file belongs to an installed package, which came without it. Reinstall the package, try another release, or install from a clone with `pip install -e .`.
      when: {text: 'No such file or directory: \S{0,200}(?:site|dist)-packages[/\\]'}
    - do: The path holds a carriage return, so a script or list file has Windows line ends. Convert it with `dos2unix`.
      when: {text: 'No such file or directory: .{0,200}\\r[\x27/]'}
    - do: Python does not expand `~` in paths. Write the home folder out, or use `os.path.expanduser`.
      when: {text: '(?:directory:|find) .~/'}
    - do: Check the path in the error from the folder where you run the command. If the file is elsewhere, pass its absolute path, or run from the project's root.
      when: {not_text: '[/\\]_MEI\w+[/\\]|No such file or directory: \S{0,200}(?:site|dist)-packages[/\\]'}
    - do: If it exists nowhere, check that the download or earlier step that should create it has finished.
      when: {not_text: '[/\\]_MEI\w+[/\\]|No such file or directory: \S{0,200}(?:site|dist)-packages[/\\]'}
    - do: Check that the folder is mounted into the container, and use its path inside the container.
      when: {stack: [docker, kubernetes], not_text: '[/\\]_MEI\w+[/\\]|No such file or directory: \S{0,200}(?:site|dist)-packages[/\\]'}
    - do: If the file was uploaded or is on Drive, check that it is still there. Colab drops both when the runtime is reset.
      when: {stack: [colab], not_text: '[/\\]_MEI\w+[/\\]|No such file or directory: \S{0,200}(?:site|dist)-packages[/\\]'}
  ask: [command, traceback]
  examples:
    match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''corpus/part_3'''
    no_match:
      - |
        Traceback (most recent call last):
          File "run.py", line 12, in main
          File "/usr/lib/python3.10/subprocess.py", line 69, in _execute_child
        FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg'

- id: data-file-missing
  kind: data
  title: a data file is not where the code looks for it
  explanation: The data may not have been downloaded or prepared yet, or the path does not lead to it from the folder in which the command was run.
  when: {not_frames: 'subprocess\.py|cpp_extension\.py|/triton/|setuptools/|/pip/'}
  signatures:
    - 'No such file or directory: u?b?[''"][^''"]{0,300}\.(?:csv|tsv|jsonl|parquet|arrow|jpe?g|png|bmp|tiff?|wav|mp3|flac|mp4|avi|nii|nii\.gz|dcm|tfrecords?|lmdb)[''"]'
    - 'No such file or directory: u?b?[''"](?=(?:[^''"]*[/\\])?(?:data|datasets?|annotations?|images|labels|coco\w{0,8}|VOC\w{0,8})[/\\])[^''"]*\.(?:txt|json|xml|npy|mat)[''"]'
    - '\.(?:csv|tsv|jpe?g|png|wav|tfrecords?|record); No such file or directory'
    - 'File b?[''"]?\S{1,300}\.(?:csv|tsv|txt|json)[''"]? does not exist'
    - 'Dataset not found\. You can use download=True'
    - 'Dataset .{0,200}images not found'
    - 'Dataset not found.{0,40}missing path'
    - 'Couldn''t find any class folder in'
    - 'Found no valid file for the classes'
    - 'Failed to open (?:leveldb|lmdb)'
    - 'mdb_status == 0 \(2 vs\. 0\)'
    - 'lmdb\.Error: .{0,300}No such file or directory'
    - 'Couldn''t open file: \S{0,200}(?:train|valid|test)\w{0,20}\.txt'
    - '(?<!%\d\dd)\.(?:csv|tsv|jsonl|jpe?g|png|wav|mp3|flac|mp4|avi|nii\.gz)[''"]?(?::| \() ?No such file or directory'
    - '\.(?:csv|tsv|jsonl|jpe?g|png|wav|mp3|flac|mp4|avi|nii\.gz|xml)[''"]? (?:does not exist|doesn.t exist|not found)'
    - 'unable to open file: name = ''(?:[^'']{0,200}[/\\])?data(?:sets?)?[/\\][^'']{0,200}\.(?:h5|hdf5)'''
    - 'No such file or directory: u?[''"](?:[^''"]{0,200}[/\\])?(?:data(?:set)?|train|valid|vocab|cache|features)(?![^''"/\\]{0,60}(?:model|ckpt|checkpoint|weight|epoch|step|iter))[^''"/\\]{0,60}\.pt[''"]'
  steps:
    - do: '`ImageFolder` needs one subfolder for each class, as in `root/cat/1.jpg`, each with at least one image.'
      when: {text: 'any class folder|no valid file for the classes'}
    - do: Ultralytics resolves a relative `path` in the data YAML against `datasets_dir` (see `yolo settings`). Make `path` absolute.
      when: {stack: [ultralytics], text: 'missing path'}
    - Check the path in the error from the folder where you run the command. Correct the data path in the config or command; an absolute one is safest.
    - If it exists nowhere, download the data or run the step that prepares it, as the README describes.
    - do: 'If the path comes from a list or annotation file, correct the entries there: they often hold another machine''s folders.'
      when: {not_text: 'any class folder|no valid file for the classes|(?:No such file or directory|does not exist): \S{1,300}\.(?:txt|json|jsonl|csv|tsv)\b'}
    - do: Check that the data folder is mounted into the container.
      when: {stack: [docker, kubernetes]}
  ask: [command, a listing of the data folder]
  examples:
    match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''data/reviews/train.csv'''
      - 'FileNotFoundError: Couldn''t find any class folder in pets/train.'
    no_match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''runs/best.pth'''

- id: image-not-read
  kind: data
  title: an image could not be read
  explanation: OpenCV does not raise an error for a wrong path or a damaged file. It returns an empty image, and the next operation fails.
  signatures:
    - '!_src\.empty\(\) in function'
    - '!ssize\.empty\(\) in function'
    - '!_img\.empty\(\) in function'
    - '!buf\.empty\(\) in function'
    - 'ssize\.(?:width|area\(\)) > 0.{0,60}resize'
    - 'size\.width ?> ?0 && size\.height ?> ?0'
    - 'scn == 3 \|\| scn == 4'
    - '(?:Error|Exception|WARNING\W{0,6}):? Image Not Found'
    - 'imread read blank \(None\) image'
    - 'can''t open/read file: check file path/integrity'
    - 'Cannot load image "'
    - 'Could not open or find file'
  steps:
    - Print the path just before the image is read, and check that exactly this file exists from the folder where you run the command.
    - If the paths come from a list file, save it as UTF-8 without a byte-order mark, and strip each line. `print(repr(path))` shows stray characters.
    - 'If only some images fail, extract or download the data again: an incomplete archive leaves missing and damaged files.'
    - do: For paths with non-ASCII characters on Windows, use `cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR)`.
      when: {os: [windows]}
    - If the image is a crop or a video frame, check that the crop has a size above zero and that the frame was really read.
  ask: [traceback, the path of the image that fails]
  examples:
    match:
      - 'cv2.error: OpenCV(4.8.0) color.cpp:182: error: (-215:Assertion failed) !_src.empty() in function ''cvtColor'''
    no_match:
      - 'cv2.error: OpenCV(4.8.0) window.cpp:1272: error: (-2:Unspecified error) The function is not implemented.'

- id: image-loaded-as-none
  kind: data
  title: an image was not loaded, so the code got `None`
  explanation: '`cv2.imread` returns `None` for a wrong path or a damaged file instead of raising an error.'
  when: {text: 'imread|\b(?:img|im|image|frame)\w{0,12}\.(?:shape|astype|copy)|\[.image.\]\.shape', not_frames: 'transformers/models/|diffusers/|keras/|tensorflow/python/'}
  signatures:
    - '''NoneType'' object has no attribute ''(?:shape|astype)'''
  steps:
    - Print the full path just before the image is read, and check that the file exists. Usually the image folder in the command or config is wrong.
    - Check that the data set is completely extracted, and that no image is empty or damaged.
    - If the paths come from a list file, read it with `encoding="utf-8-sig"` and strip each line. `print(repr(path))` shows stray characters.
    - do: For paths with non-ASCII characters on Windows, use `cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR)`.
      when: {os: [windows]}
  ask: [command, the path of the image that fails]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "loader.py", line 12, in __getitem__
            h, w = img.shape[:2]
        AttributeError: 'NoneType' object has no attribute 'shape'
    no_match:
      - |
        Traceback (most recent call last):
          File "model.py", line 12, in forward
            n = past_key.shape[2]
        AttributeError: 'NoneType' object has no attribute 'shape'

- id: media-file-damaged
  kind: data
  title: an image, audio or video file could not be decoded
  explanation: The file is cut short, empty, or not in the format that its name suggests.
  signatures:
    - 'cannot identify image file'
    - 'UnidentifiedImageError'
    - 'image file is truncated'
    - 'broken data stream when reading image file'
    - 'broken PNG file'
    - 'Truncated File Read'
    - 'Invalid (?:JPEG|PNG) (?:data|header)'
    - 'jpeg::Uncompress failed'
    - 'Expected image \(JPEG, PNG, or GIF\)'
    - 'Unknown image file format\. One of'
    - 'Unsupported image file\. Only jpeg'
    - 'Input is empty\..{0,200}Decode(?:Image|Jpeg|Png)'
    - 'Could not find a (?:format|backend) to (?:read|open)'
    - 'Error opening .{0,300}(?:Format not recognised|unknown format)'
    - 'Failed to load audio from'
    - 'Invalid data found when processing input'
    - 'moov atom not found'
    - 'file does not start with RIFF id'
    - 'cannot find video stream with wanted index'
    - 'not a (?:TIFF|PNG|JPEG|BMP|GIF|WAVE) file'
    - '\bDecompressionBombError'
    - '(?:Corrupt JPEG data|Premature end of JPEG file).{0,80}Error'
    - '\bNoBackendError'
    - '\bLibsndfileError'
    - '\bInvalidDicomError'
    - 'Cannot work out file type of'
    - 'Decoding failed\. (?:Invalid image file|ffmpeg returned error)'
    - 'Error reading .{1,300}\.(?:mp4|avi|webm|mkv)'
  steps:
    - do: 'Find the file: catch the error around the read and print the path, or try to decode every file once in a loop.'
      when: {not_text: 'cannot identify image file '''}
    - Replace or remove the bad files. Look for empty files, saved error pages, and strays such as `.DS_Store` or `._*` in the data folder.
    - If `file FILE` shows another format than the extension says, convert it.
    - do: To accept cut-off images as they are, set `PIL.ImageFile.LOAD_TRUNCATED_IMAGES = True`.
      when: {text: 'is truncated|broken data stream'}
  ask: [traceback, the name and size of the file that fails]
  examples:
    match:
      - 'PIL.UnidentifiedImageError: cannot identify image file ''pets/cat/17.jpg'''
      - 'OSError: image file is truncated (12 bytes not processed)'
    no_match:
      - '_pickle.UnpicklingError: pickle data was truncated'

- id: dataset-empty
  kind: data
  title: the data set came out empty
  explanation: No samples were found, or all of them were filtered out.
  signatures:
    - 'num_samples should be a positive integer\w{0,3} value, but got num_samples ?= ?0'
    - 'Found 0 (?:files|images) in subfolders of'
    - 'No (?:images|audio files|text files) found in'
    - 'No images or videos found in'
    - 'A total of 0 images'
    - 'not found any (?:coco|voc) record in'
    - 'Dataset ''.{1,80}'' is empty'
    - 'No valid data found in'
    - 'Dataset is empty'
    - 'Found array with 0 sample\(s\)'
    - 'With n_samples=0, test_size'
    - 'Asked to retrieve element 0, but the Sequence has length 0'
    - 'The PyDataset has length 0'
    - 'Expect x to be a non-empty array or dataset'
    - 'Empty training data'
    - 'Training data contains 0 samples'
    - 'Unexpected result of `?(?:train|predict)_function`? \(Empty'
    - 'Please pass `?features`? or at least one example when writing data'
    - 'Instruction "\w+" corresponds to no data'
    - 'There seems (?:to be not|not to be) a single sample in your epoch_iterator'
    - 'No columns to parse from file'
    - 'Found 0 images belonging to'
    - '\bEmptyDatasetError'
    - '(?:dataset|dataloader|data loader) (?:has|contains|returned) (?:no|0|zero) (?:samples|examples|images|length)'
    - 'There is no (?:sample|data) in'
  steps:
    - Print the number of files or samples right after loading. If it is 0, correct the data path, and check the folder layout and file extensions that the loader looks for.
    - Check that no filter or split removes everything, for example a length limit, or class names that differ from those in the annotations.
    - Check that every split holds at least one full batch for each process.
    - do: Make the class names in the config (`classes` or `metainfo`) match the annotation file exactly.
      when: {stack: [mmcv]}
  ask: [command, a listing of the data folder]
  examples:
    match:
      - 'ValueError: num_samples should be a positive integer value, but got num_samples=0'
    no_match:
      - 'ValueError: batch_size should be a positive integer value, but got batch_size=0'

- id: nothing-was-loaded
  kind: data
  broad: true
  title: a list or range came out empty or too short
  explanation: Often no files or labels were found, or a sample is smaller than the code assumes.
  signatures:
    - 'need at least one array to (?:concatenate|stack)'
    - 'No objects to concatenate'
    - 'm(?:ax|in)\(\) arg is an empty sequence'
    - 'm(?:ax|in)\(\) iterable argument is empty'
    - 'empty range for randrange\(\) \(0, ?0, ?0\)'
    - '''a'' cannot be empty unless no samples are taken'
    - 'a must be (?:greater than 0|non-empty)'
    - 'Cannot choose from an empty sequence'
    - 'Sample larger than population'
    - 'index -?[01] is out of bounds for axis 0 with size 0'
  steps:
    - Print the length of the list that the failing line uses, and follow it back to where it is filled.
    - Check the data path, the folder layout and the file format against the project's example data.
    - If only some samples fail, look for ones with no labels or content, and filter them out.
    - do: Make the class names in the config (`classes` or `metainfo`) match the annotation file exactly.
      when: {stack: [mmcv]}
  ask: [traceback, data-sample]
  examples:
    match:
      - 'ValueError: need at least one array to concatenate'
    no_match:
      - 'ValueError: all the input arrays must have same number of dimensions'

- id: detection-labels-not-found
  kind: data
  title: no label files were found for the images
  explanation: YOLO-style loaders find each label by changing the image's path, so the folders and names must correspond.
  signatures:
    - 'No labels found'
    - 'No labels in \S+\.cache'
    - 'Can not train without labels'
    - 'All labels empty in'
    - 'Can''t open label file'
  symptoms:
    - 'labels? (?:are |is )?not found'
  steps:
    - do: Keep `images/` and `labels/` side by side with the same subfolders, so that `images/train/a.jpg` has `labels/train/a.txt`.
      when: {not_stack: [darknet]}
    - do: Give each image a `.txt` file of the same name, beside it or at the same path under `labels/`.
      when: {stack: [darknet]}
    - Write one line for each object, as `class x_center y_center width height` with coordinates from 0 to 1. XML and JSON annotations need converting.
    - Check the train and validation paths in the data file, and delete any `*.cache` files beside the labels.
  ask: [a listing of the data folder, data-sample]
  link: https://docs.ultralytics.com/datasets/detect/
  examples:
    match:
      - 'AssertionError: No labels found in pets/labels/train.cache, can not start training.'
    no_match:
      - 'ValueError: No columns in the dataset match the model''s forward method signature.'

- id: box-annotations-invalid
  kind: data
  title: some box annotations are invalid
  explanation: A box or class in the label files is outside the range or format that the loader accepts.
  signatures:
    - 'non-normalized or out of bounds coordinate'
    - 'AssertionError: negative labels'
    - 'negative label values'
    - 'labels require 5 columns'
    - 'AssertionError: > 5 label columns'
    - 'Label class \d+ exceeds (?:nc=|dataset class count)'
    - 'All bounding boxes should have positive height and width'
    - 'Expected [xy]_m(?:in|ax) for bbox .{0,200}to be in the range'
    - '[xy]_max is less than or equal to [xy]_min for bbox'
    - 'maximum box coordinate value is larger than'
    - 'Wrong annotation:'
  steps:
    - do: Number the classes from 0, and set {{classes}} to one more than the highest id in the labels.
      when: {text: 'Label class \d+ exceeds|class_id = '}
    - do: Write each YOLO label as `class x_center y_center width height`, with x and width divided by the image's width, and y and height by its height.
      when: {text: 'yolo|darknet|non-normalized|negative label|label columns|5 columns'}
    - do: 'Check that the boxes are in the format that the code expects: corners or width and height, pixels or fractions.'
      when: {not_text: 'Label class \d+ exceeds'}
    - do: Scan all annotations once. Clip boxes to the image and drop those without area, also after augmentation.
      when: {not_text: 'Label class \d+ exceeds'}
    - Delete any cached label files after the change, so that they are read again.
  ask: [data-sample]
  examples:
    match:
      - 'AssertionError: All bounding boxes should have positive height and width. Found invalid box [4.0, 9.0, 4.0, 30.0] for target at index 0.'
      - 'AssertionError: Label class 3 exceeds nc=3 in pets.yaml. Possible class labels are 0-2'
    no_match:
      - 'IndexError: Target 3 is out of bounds.'

- id: coco-ids-mismatch
  kind: data
  title: the predictions and the COCO annotation file describe different images
  explanation: pycocotools requires every predicted `image_id` to be in the ground-truth file.
  signatures:
    - 'Results do not correspond to current coco set'
  steps:
    - Check that the evaluator is given the annotation file of the very split that was evaluated.
    - 'Compare the `image_id` values in the results with `images[].id` in that file, including their type: `"7"` is not `7`.'
    - Delete cached conversions and old result files from earlier runs.
  ask: [command, data-sample]
  examples:
    match:
      - 'AssertionError: Results do not correspond to current coco set'
    no_match:
      - 'ModuleNotFoundError: No module named ''pycocotools'''

- id: text-encoding-mismatch
  kind: data
  title: a file is being read with the wrong text encoding
  explanation: Python's default encoding depends on the system, so a file that reads well on one machine can fail on another.
  when: {not_frames: 'setup\.py|/pip/|subprocess\.py|cpp_extension\.py|serialization\.py|tensorflow/python/(?:lib/io|training)/|in from_pretrained|in load_(?:model|weights)'}
  signatures:
    - '''(?:gbk|cp9\d\d|charmap|ascii|utf-?8|gb2312|big5|shift_jis|euc_kr)'' codec can''t decode byte'
  symptoms:
    - '\bUnicodeDecodeError\b'
  steps:
    - do: Pass `encoding="utf-8"` to the `open` call in the traceback, or set `PYTHONUTF8=1` (Python 3.7 and later).
      when: {not_text: 'utf-?8. codec can.t decode'}
    - do: The file is not UTF-8. Save it as UTF-8, or pass its real encoding where it is opened, such as `encoding="gbk"` or `encoding="cp1252"`.
      when: {text: 'utf-?8. codec can.t decode'}
    - Check that the path names the text file that you meant. Images, archives and pickles must be opened with `"rb"`.
    - do: For a pickle written by Python 2, use `pickle.load(f, encoding="latin1")`.
      when: {text: 'pickle\.load'}
  ask: [traceback]
  link: https://docs.python.org/3/howto/unicode.html
  examples:
    match:
      - 'UnicodeDecodeError: ''gbk'' codec can''t decode byte 0x9d in position 310: illegal multibyte sequence'
    no_match:
      - 'LookupError: unknown encoding: utf-9'

- id: column-missing
  kind: data
  title: the data has no column of the name that the code asks for
  explanation: Column names must match exactly, including case and spaces.
  signatures:
    - 'Usecols do not match columns'
    - 'Column (?:name )?.{1,120} not in the dataset'
    - 'Column ''.{1,80}'' doesn''t exist'
    - 'None of \[(?:Int64)?Index\(.{0,400}are in the \[columns\]'
    - 'KeyError: "\[.{1,300}\] not (?:in index|found in axis)'
    - 'Field "\S+" does not exist in (?:table )?schema'
    - '_column''? (?:value )?.{0,60}(?:needs to be one of|not found in dataset)'
    - 'Column \S{1,80} is not present in'
  steps:
    - Print the column names right after loading, and make the config or command use exactly those.
    - If a CSV file loads as one column, pass its real separator or convert it to commas. Check that it has a header row.
    - Check that every split has the column, and that no earlier step renames or removes it.
  ask: [data-sample, config]
  examples:
    match:
      - 'ValueError: Column label not in the dataset. Current columns in the dataset: [''text'', ''target'']'
    no_match:
      - 'KeyError: ''state_dict'''

- id: table-key-missing
  kind: data
  title: the table has no column or row of that name
  explanation: The name that the code asks for is not in the loaded data. Names must match exactly, including case and spaces.
  when: {frames: 'pandas/core/(?:indexes/\w+\.py in get_loc|frame\.py in _*getitem)|pandas/_libs/|datasets/formatting/formatting\.py in _*getitem'}
  signatures:
    - 'KeyError: u?[''"]'
  steps:
    - Print the column names right after loading, and make the config or command use exactly those.
    - If a CSV file loads as one column, pass its real separator or convert it to commas. Check that it has a header row.
    - Check that every file and split has the column, including the data that you predict on.
  ask: [data-sample, config]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "train.py", line 12, in main
          File "/venv/lib/python3.10/site-packages/pandas/core/frame.py", line 69, in __getitem__
          File "/venv/lib/python3.10/site-packages/pandas/core/indexes/base.py", line 126, in get_loc
        KeyError: 'label'
    no_match:
      - |
        Traceback (most recent call last):
          File "train.py", line 12, in main
        KeyError: 'label'

- id: sample-not-as-expected
  kind: data
  broad: true
  title: a sample lacks a field or holds a value that the loader does not know
  explanation: The look-up failed while data was being read, so a record, label or character probably differs from what the code was written for.
  when: {frames: '(?:data_?sets?|data_?loader|reader|preprocess)\w{0,20}(?:/\w+)?\.py|_utils/fetch\.py|pycocotools/'}
  signatures:
    - 'KeyError:'
    - 'IndexError: list index out of range'
    - 'IndexError: too many indices for array'
    - 'not enough values to unpack'
    - 'ValueError: .{1,60} is not in list'
  steps:
    - do: A sample probably has no boxes or labels, which leaves an array with too few axes. Filter such samples out, or reshape the empty array, as in `boxes.reshape(-1, 4)`.
      when: {text: 'too many indices for array'}
    - Print the failing sample and its path just before that line, and compare it with the project's example data.
    - do: Check that the key in the error (a field, a label or a character) is spelled the same way in the data and in the config, class list or vocabulary.
      when: {not_text: 'too many indices for array'}
    - do: If the data is read from a text file, check it for blank lines and stray carriage returns.
      when: {text: 'KeyError: b?''(?:[^''\n]{0,80}\\[rn])?'''}
  ask: [data-sample, config]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.10/site-packages/torch/utils/data/_utils/fetch.py", line 12, in fetch
          File "pets/dataset.py", line 69, in __getitem__
        KeyError: 'hamster'
    no_match:
      - |
        Traceback (most recent call last):
          File "train.py", line 12, in main
          File "models/head.py", line 69, in forward
        KeyError: 'aux'

- id: data-file-malformed
  kind: data
  title: a data file could not be parsed
  explanation: At least one line is not valid in the format that the reader expects.
  signatures:
    - 'Error tokenizing data\. C error'
    - 'JSON parse error: (?!Column)'
    - 'CSV parse error:'
    - 'JSONDecodeError: Extra data'
    - 'ParseError: (?:not well-formed|no element found|mismatched tag|junk after document)'
    - 'Expect \d+ fields but have \d+ in record'
    - 'Field \d+ in record.{0,8} is not a valid'
    - 'the number of columns changed from \d+ to \d+'
    - 'Wrong number of columns at line'
    - 'Parquet magic bytes not found'
  steps:
    - do: Declare a type that fits that column, such as `int64`, `float32` or `string`, and skip any header row.
      when: {text: 'in record is not a valid'}
    - Open the file at the position that the error gives, and check that it is complete and really in that format.
    - do: Pass the right separator, and quote fields that contain it or a line break.
      when: {text: 'tokenizing data|CSV parse|fields but have|in record|number of columns', not_text: 'in record is not a valid'}
    - do: A JSON file holds one value, and a JSON Lines file one object on each line. Read the latter line by line with `json.loads`.
      when: {text: 'JSON parse error|Extra data'}
    - do: Escape `&` and `<` in the XML, and save it in the encoding that it declares.
      when: {text: 'not well-formed'}
  ask: [data-sample]
  examples:
    match:
      - 'pandas.errors.ParserError: Error tokenizing data. C error: Expected 3 fields in line 18, saw 5'
    no_match:
      - 'yaml.parser.ParserError: while parsing a block mapping'

- id: value-not-parsed
  kind: data
  broad: true
  title: a value in the input is not in the expected format
  explanation: The code tried to read a number or a JSON value and found other text.
  when: {not_frames: 'requests/models\.py|httpx/|argparse\.py'}
  signatures:
    - 'could not convert string to float'
    - 'invalid literal for int\(\) with base 10'
    - 'JSONDecodeError:'
  steps:
    - Print the file and line being read, and compare them with the format that the project documents.
    - Look for a header row, blank lines, another separator, an empty file, or names where numeric ids are expected.
  ask: [traceback, data-sample]
  examples:
    match:
      - 'ValueError: could not convert string to float: ''cat'''
    no_match:
      - 'TypeError: float() argument must be a string or a real number, not ''NoneType'''

- id: record-types-differ
  kind: data
  title: the records do not all have the same fields and types
  explanation: Arrow, which stores the data set, needs one type for each column across all rows and files.
  signatures:
    - 'Couldn''t cast array of type'
    - '(?:ValueError|CastError): Couldn''t cast'
    - 'because column names don''t match'
    - 'All the data files must have the same columns'
    - 'DatasetGenerationCastError'
    - 'cannot mix (?:list and non-list|struct and non-struct)'
    - 'JSON parse error: Column\(.{0,120}\) changed from'
    - 'The features can''t be aligned'
    - 'Unable to merge: Field .{1,80} has incompatible types'
    - 'ArrowInvalid: Could not convert .{0,200}tried to convert to'
    - 'Unsupported cast from \S+ to'
    - 'ArrowTypeError: Expected bytes, got a'
    - 'Table schema does not match schema used to create file'
  steps:
    - do: The file seems to be one JSON array, which was read as JSON Lines. Write one object on each line, and the reader will name any row that is really at fault.
      when: {text: 'Column\(\) changed from object to array in row 0'}
    - do: For a JSON file, check the commas and brackets too, or write it as JSON Lines with one object on each line.
      when: {text: 'JSON parse error', not_text: 'Column\(\) changed from object to array in row 0'}
    - Find the rows or files in which the column differs (a number against a string, a list against one value, a missing field) and make them alike.
    - Pass explicit `features=Features(...)` to `load_dataset` or `map`. Types are otherwise guessed from the first rows, which fails when those are empty.
    - do: Load files with different columns separately, and `cast` them to the same features before joining them.
      when: {not_text: 'JSON parse error'}
  ask: [data-sample, versions]
  link: https://huggingface.co/docs/datasets/about_dataset_features
  examples:
    match:
      - 'TypeError: Couldn''t cast array of type string to null'
    no_match:
      - 'RuntimeError: result type Float can''t be cast to the desired output type Long'

- id: dataset-files-not-resolved
  kind: data
  title: '`datasets` found no data under that name or path'
  explanation: The name is neither a local folder with supported files nor a data set that it can see on the Hub.
  signatures:
    - 'Couldn''t find a (?:dataset|module) script at'
    - 'Couldn''t find any data file at'
    - 'Unable to resolve any data file that matches'
    - 'doesn''t contain any data files'
    - 'No \(supported\) data files (?:or dataset script )?found'
    - 'is neither a .?Dataset.? directory nor a .?DatasetDict.? directory'
    - 'is not a dataset directory'
    - 'You are trying to load a dataset that was saved using .?save_to_disk'
    - 'FileNotFoundError: Unable to find '''
    - 'Dataset ''\S+'' doesn''t exist on the Hub'
  steps:
    - For local files, name the format and give absolute paths, as in `load_dataset("json", data_files="/data/train.jsonl")`. Use `"csv"` with `delimiter="\t"` for TSV.
    - Use `load_from_disk` for a folder written by `save_to_disk`, and `load_dataset` for everything else.
    - For a Hub data set, check the `owner/name` spelling and your connection, and set `HF_TOKEN` if it is private or gated.
  ask: [the call that loads the data set, versions]
  link: https://huggingface.co/docs/datasets/loading
  examples:
    match:
      - 'FileNotFoundError: Couldn''t find a dataset script at /data/reviews/reviews.py or any data file in the same directory.'
    no_match:
      - 'OSError: Can''t load tokenizer for ''out/run1''.'

- id: trainer-removed-all-columns
  kind: data
  title: the data set has no usable columns left
  explanation: '`Trainer` drops every column that the model''s `forward` does not name, which leaves nothing of untokenized data.'
  signatures:
    - 'Invalid key: \d+ is out of bounds for size 0'
    - 'No columns in the dataset match the model''s forward method signature'
    - 'You should supply an encoding or a list of encodings to this method'
    - 'The batch received was empty, your model won''t be able to train on it'
  steps:
    - Tokenize the data set before training, so that it has `input_ids` and the other inputs of the model, and pass that version to the trainer.
    - If your collator or transform needs the raw columns, or the model is wrapped, set `remove_unused_columns=False`.
    - Print the data set just before training, to check that no filter has emptied it.
  ask: [data-sample, versions]
  link: https://huggingface.co/docs/transformers/main_classes/trainer
  examples:
    match:
      - 'IndexError: Invalid key: 412 is out of bounds for size 0'
    no_match:
      - 'IndexError: index 412 is out of bounds for dimension 0 with size 100'

- id: conversation-format-invalid
  kind: data
  title: a sample does not follow the chat format
  explanation: The chat template or processor checks each conversation, and this one has the wrong roles or placeholders.
  signatures:
    - 'Conversation roles must alternate'
    - 'TemplateError: System role not supported'
    - 'TemplateError: Only user and assistant roles are supported'
    - 'UndefinedError: ''(?:dict|str) object'' has no attribute ''(?:content|role)'''
    - 'The number of (?:images|videos|audios) does not match the number of'
  steps:
    - do: 'Give every sample a list of `{"role": ..., "content": ...}` messages in which `user` and `assistant` alternate.'
      when: {not_text: 'does not match the number of'}
    - do: If the template has no system role, move the system prompt into the first user message.
      when: {not_text: 'does not match the number of'}
    - do: Give each sample exactly one placeholder, such as `<image>`, for each file that it lists.
      when: {text: 'does not match the number of'}
    - Apply the template to every sample in a loop to find those that fail.
  ask: [data-sample]
  link: https://huggingface.co/docs/transformers/chat_templating
  examples:
    match:
      - 'jinja2.exceptions.TemplateError: Conversation roles must alternate user/assistant/user/assistant/...'
    no_match:
      - 'jinja2.exceptions.TemplateNotFound: index.html'

- id: sample-cannot-be-batched
  kind: data
  title: the data set returned something that cannot be put into a batch
  explanation: The default collate function handles tensors, arrays, numbers, strings and containers of them, but not `None` or other objects.
  signatures:
    - 'batch must contain tensors, (?:numpy arrays, )?numbers, dicts or lists'
  steps:
    - do: Make `__getitem__` return a value on every path. A `None` usually comes from a sample that failed to load, so filter those out beforehand.
      when: {text: 'NoneType'}
    - do: Convert images and other objects to tensors in `__getitem__`, for example with `transforms.ToTensor()`.
      when: {not_text: 'found <class .NoneType'}
    - If samples must hold such values, give the `DataLoader` your own `collate_fn`.
  ask: [the data set's `__getitem__`]
  link: https://docs.pytorch.org/docs/stable/data.html
  examples:
    match:
      - 'TypeError: default_collate: batch must contain tensors, numpy arrays, numbers, dicts or lists; found <class ''NoneType''>'
    no_match:
      - 'RuntimeError: stack expects each tensor to be equal size, but got [3] at entry 0 and [4] at entry 1'

- id: data-archive-damaged
  kind: data
  title: a data archive or cache is damaged
  explanation: The file was cut short or is not in the format that its reader expects, often after an interrupted download or preprocessing run.
  when: {not_frames: 'serialization\.py|/pip/|multiprocessing/|keras/.{0,30}saving|load_(?:model|weights|checkpoint)|from_pretrained'}
  signatures:
    - 'BadZipFile:'
    - 'CRC check failed'
    - 'Not a gzipped file'
    - 'Compressed file ended before the end-of-stream marker'
    - 'tarfile\.ReadError'
    - '(?:corrupted|truncated) record at \d+'
    - 'MDB_(?:INVALID|CORRUPTED)'
    - 'Failed to interpret file .{0,300} as a pickle'
    - 'zlib\.error: Error -3 while decompressing'
    - 'gzip: stdin: (?:not in gzip format|unexpected end of file)'
    - 'UnpicklingError: STACK_GLOBAL requires str'
  steps:
    - do: Delete the `.cache` files beside the labels, so that they are built again. Another version of the code wrote them in another format.
      when: {text: '(?s)\A(?=.*STACK_GLOBAL requires str).*(?:yolo|\.cache|cache_path)'}
      final: true
    - do: If the TFRecord files are compressed, read them with `compression_type="GZIP"`. Check too that the file pattern matches only TFRecord files.
      when: {text: 'corrupted record at 0\b'}
    - Compare the file's size or checksum with its source. If they differ, delete it and download or generate it again.
    - 'Run `file FILE`: it may be a saved web page, a Git LFS pointer (`git lfs pull`), or another format than its name says.'
    - do: If the TFRecord files are compressed, read them with `compression_type="GZIP"`. Check too that the file pattern matches only TFRecord files.
      when: {text: 'record at \d', not_text: 'corrupted record at 0\b'}
  ask: [traceback, the name and size of the file that fails]
  examples:
    match:
      - 'zipfile.BadZipFile: File is not a zip file'
      - 'tensorflow.python.framework.errors_impl.DataLossError: corrupted record at 0'
    no_match:
      - 'RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory'

- id: data-cache-unreadable
  kind: data
  title: a pickled data file or cache could not be read
  explanation: It was probably left incomplete by an interrupted run, or written by another version of the code.
  when: {frames: '(?:data_?sets?|data_?loader|preprocess|imdb|roidb)\w{0,20}(?:/\w+)?\.py|_utils/fetch\.py|numpy/lib/\w*npyio', not_frames: 'multiprocessing/'}
  signatures:
    - 'EOFError: (?:Ran out of input|No data left in file)'
    - 'UnpicklingError: (?:invalid load key|pickle data was truncated|STACK_GLOBAL requires str)'
    - 'PytorchStreamReader failed reading zip archive'
  steps:
    - do: Delete the `.cache` files beside the labels, so that they are built again. Another version of the code wrote them in another format.
      when: {text: '(?s)\A(?=.*STACK_GLOBAL requires str).*(?:yolo|\.cache|cache_path)'}
      final: true
    - Print the path that is being loaded. If it is a cache, delete it so that it is built again; otherwise download or generate it again.
    - If several processes build the same cache, build it once in a single process first.
  ask: [traceback, the name and size of the file that fails]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "train.py", line 12, in main
          File "pets/dataset.py", line 69, in load_cache
        EOFError: Ran out of input
    no_match:
      - |
        Traceback (most recent call last):
          File "train.py", line 12, in main
          File "/venv/lib/python3.10/site-packages/torch/serialization.py", line 69, in load
        EOFError: Ran out of input

- id: record-features-mismatch
  kind: data
  title: the TFRecord examples do not match the parsing spec
  explanation: A feature is missing from the records, or has another type or length than the reader declares.
  signatures:
    - 'Can''t parse serialized Example'
    - 'Could not parse example input'
    - 'Feature: \S+ \(data type: \w+\) is required but could not be found'
  steps:
    - Print one record with `tf.train.Example.FromString(raw)` and compare its keys, types and lengths with the spec.
    - Give each `FixedLenFeature` its true shape, and use `VarLenFeature` for lists whose length varies.
    - Write the records again if they came from another version of the conversion script.
  ask: [data-sample]
  link: https://www.tensorflow.org/tutorials/load_data/tfrecord
  examples:
    match:
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: Key: label. Can''t parse serialized Example.'
    no_match:
      - 'RuntimeError: Can''t parse message of type "caffe.NetParameter"'

- id: input-ran-out
  kind: data
  title: the input pipeline ran out of data
  explanation: It delivered fewer batches than were asked for, or none because its files could not be read.
  signatures:
    - 'is closed and has insufficient elements'
    - 'OutOfRangeError.{0,80}End of sequence'
    - 'Out of range: End of sequence'
    - 'Your input ran out of data'
  steps:
    - Check that the file list or pattern matches existing, non-empty files, and look higher in the log for an earlier read or decode error.
    - do: Add `.repeat()` to the data set, or ask for no more steps than it has batches.
      when: {not_text: 'has insufficient elements'}
    - do: If the input queue has `num_epochs`, run `tf.local_variables_initializer()` before starting the queue runners.
      when: {text: 'has insufficient elements'}
  ask: [first-error, the code that builds the input pipeline]
  examples:
    match:
      - 'tensorflow.python.framework.errors_impl.OutOfRangeError: FIFOQueue ''_1_batch/fifo_queue'' is closed and has insufficient elements (requested 8, current size 0)'
    no_match:
      - 'IndexError: list index out of range'

- id: video-source-not-opened
  kind: data
  title: the camera or video could not be opened
  signatures:
    - 'VideoCapture.{0,30}could not be opened'
    - '(?:can.?t|cannot|could not|couldn.t|unable to|failed to) open (?:the )?(?:camera|webcam|video (?:file|source|stream|capture|device))'
    - 'GStreamer: unable to start pipeline'
    - 'VIDEOIO ERROR'
    - 'Couldn.t connect to webcam'
  steps:
    - 'Try the source alone: `cv2.VideoCapture(source).isOpened()` must be true. Check the path or camera index, and that no other program holds the camera.'
    - If other players open it, check that `cv2.getBuildInformation()` lists FFmpeg or GStreamer.
    - do: Pass the camera to the container, as with `--device /dev/video0`.
      when: {stack: [docker]}
  ask: [command]
  examples:
    match:
      - 'OSError: Cannot open webcam'
    no_match:
      - 'OSError: cannot open resource'
