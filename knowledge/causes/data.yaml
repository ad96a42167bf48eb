- id: data-problem
  kind: data
  default: true
  broad: true
  title: the input data is missing or not in the form that the code expects
  signatures:
    - 'DatasetGenerationError'
    - 'An error occurred while generating the dataset'
    - 'Unknown split "'
    - 'Only one class present in y_true'
    - 'The least populated class in y has only'
    - 'offset overflow while concatenating arrays'
    - 'array cannot contain more than \d+ bytes'
    - 'pyarrow\.lib\.Arrow(?:Invalid|TypeError|NotImplementedError|CapacityError)'
    - 'Not enough time for target transition sequence'
    - 'KeyError: u?''(?:[^\x00-\x7f]|\\u[0-9a-f]{4})'''
    - 'KeyError: u?b?''[^'']{1,200}(?:\.jpe?g|\.png|\.wav|\\r)'''
    - 'top >= 0 && bottom >= 0 && left >= 0 && right >= 0'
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
  symptoms:
    - '(?:errors?|fail(?:s|ed|ure)?|crash(?:es)?) (?:when |while |in |on |during |to )?(?:load|read|preprocess|pars)(?:e|ing)? (?:the |my |a )?(?:own |custom |training )?(?:data ?set|data\b(?! ?loader)|annotations?|labels)'
    - '\b(?:can.?t|can ?not|unable to|not able to) (?:load|read|find|open) (?:the |my )?(?:own |custom |training )?(?:data ?set|annotations?|labels|images)\b'
    - '(?:dataset|annotation file|label file) (?:is |was )?(?:not found|corrupt|empty)'
    - '(?:读取|加载)数据[^。\n，]{0,4}(?:失败|报错|出错)'
    - '数据集?(?:读取|加载|预处理)[^。\n，]{0,4}(?:失败|报错|出错)'
  steps:
    - do: 'Pass a small `writer_batch_size`, such as 100, where the data set is built or mapped, and update `datasets`: one Arrow chunk went over 2 GB.'
      when: {text: 'offset overflow while concatenating|array cannot contain more than|Nested data conversions not implemented'}
      final: true
    - do: 'Pass `remove_columns=dataset.column_names` to `map`: the function returns another number of rows than it was given, so the old columns no longer fit.'
      when: {message: 'Column \d+ named \S{1,60} expected length'}
      final: true
    - do: 'Convert the list or label file with `dos2unix`, or `strip()` each line: the key ends in a carriage return from Windows line ends.'
      when: {message: 'KeyError: b?''[^''\n]{0,80}\\r'''}
      final: true
    - do: 'Make the paths in the list or CSV file match the stored names exactly, with the same top folder and slashes: {{name}} was looked up and not found.'
      when: {text: 'KeyError: u?b?''(?P<name>[^''\n]{1,200}\.(?:jpe?g|png|wav))'''}
      final: true
    - do: Read the alphabet and the labels with the same encoding, normally UTF-8, since a wrong one produces unknown characters. If the character really is in your labels, add it to the alphabet.
      when: {text: 'KeyError: u?''(?:[^\x00-\x7f]|\\u[0-9a-f]{4})'''}
      final: true
    - do: 'Drop the samples whose label is longer than the model''s output sequence, or make the input wider or longer: CTC needs at least one time step for each character.'
      when: {text: 'Not enough time for target transition'}
      final: true
    - do: Put samples of both classes into the evaluated split, with `stratify=y`, and compute the AUC once over the whole split and not for each batch.
      when: {text: 'Only one class present in y_true'}
      final: true
    - do: Drop or merge the classes that have a single sample, or split without `stratify`, which needs at least two samples of each class.
      when: {text: 'The least populated class in y'}
      final: true
    - do: Fit the encoder on the labels of all splits, or remove the rows whose label never occurs in the training data.
      when: {text: 'y contains (?:previously unseen|new) labels|Found unknown categories'}
      final: true
    - do: 'Delete the cached `*.shapes` and `*.cache` files beside the image list, so that they are built again: the padding is computed from image sizes that are out of date.'
      when: {message: 'copyMakeBorder', text: 'letterbox'}
    - do: 'Convert the annotations to COCO format: one JSON object with the lists `images`, `annotations` and `categories`. A results file or a bare list cannot serve as ground truth.'
      when: {text: 'annotation file format .{1,60} not supported'}
    - do: Run with `num_proc=1` and read the exception above `DatasetGenerationError`, which is only a wrapper. Common reasons are a malformed row, a field whose type changes between rows, and a full cache disk.
      when: {message: 'An error occurred while generating the dataset'}
    - do: 'If the target is a quantity, use a regressor. If it holds classes, convert it with `y.astype(int)` or `LabelEncoder`: a classifier refuses floats and mixed objects.'
      when: {text: 'Unknown label type: '}
      final: true
    - do: Make the date format in the code or config match the value in the message, or remove the rows, such as a repeated header, that are written differently.
      when: {text: 'does(?:n''t| not) match format|Unknown (?:datetime )?string format'}
      final: true
    - do: Use one of the split names that the message lists, or make the missing split with `train_test_split`.
      when: {text: 'Unknown split "'}
    - do: If this line parses a text file, give every row the same fields, with the separator that the code splits on (a tab is not a space), and delete blank lines, also the last one.
      when: {message: 'values? to unpack|list index out of range|positional argument', code: '\.split\([^\n]{0,80}\Z|\b(?:line|row|fields|parts)\[\d\][^\n]{0,80}\Z|\(\*line'}
    - do: Pass `encoding="utf-8"` where the output file is opened. If the line only prints, set `PYTHONIOENCODING=utf-8` before running.
      when: {text: 'codec can''t encode character'}
      final: true
    - do: Set `LC_ALL=C.UTF-8`, or `PYTHONUTF8=1` on Windows, and run again. The lasting fix is `encoding="utf-8"` in the `open` call that reads this file.
      when: {text: '(?:ascii|gbk|charmap|cp9\d\d)'' codec can''t decode'}
      final: true
    - do: Compare {{key}} with the keys, columns or labels that your data really has. If it is spelled differently, rename it there or in the config; if it is absent, add it as in the project's example data, and delete any cached copy.
      when: {message: 'KeyError: u?''(?P<key>[a-z][\w -]{1,40})'''}
    - do: See whether the path in the message exists from the folder where you run the command. If it is elsewhere, write its absolute path in the config and any list file; if it is nowhere, run the README's download or preparation step.
      when: {message: 'not found|not exist|doesn''t exist|is not a file\b|no such file|can(?:no|'')t find', not_message: 'signature|key|column|module|attribute'}
      topic: data-path
    - do: 'Correct the data path, or extract the data set into the folder layout that the README shows: the loader found no files there.'
      when: {text: '\b(?:found 0|0 (?:files|images|samples) found|no (?:files|images) (?:were )?found)'}
    - do: Run the same command on the project's example data. If that works, make yours match it in folder layout, extensions, separator and label numbering, remove empty or unlabelled samples, and generate any cached or converted files again. If it fails too, your data is not the cause.
      when: {text: '\b(?:own|custom|my) (?:\w{1,12} )?data|自己的?数据|自定义数据'}
  ask: [traceback, data-sample]
  examples:
    match:
      - 'datasets.exceptions.DatasetGenerationError: An error occurred while generating the dataset'
    no_match:
      - 'RuntimeError: An error occurred while building the model'

- id: path-not-found
  kind: data
  broad: true
  title: a file or folder that the code opens is not at that path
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
    - 'Error: File \S+ (?:does )?not exist'
    - 'filesystem::.{0,60}No such file or directory'
    - 'Couldn''t open file:'
    - '\[WinError 2\] .{0,80}: [''"]'
    - 'No such file or directory(?:\W? \W?|\W)\S{1,200}\.(?:pkl|pickle|npy|npz|txt|json|h5|hdf5|mat)\b'
    - '(?:AssertionError|ValueError|OSError|IOError|RuntimeError|Exception): .{0,200}(?:is not a valid directory|[Pp]ath does not exist|(?:folder|directory|dir) (?:does not|doesn.t) exist)'
  symptoms:
    - '找不到.{0,12}(?:数据|文件)'
    - '\bFileNotFoundError\b'
    - '\bno such file or directory\b'
    - '(?:缺少|没有找到|不存在)[^。\n，]{0,30}文件'
  steps:
    - do: PyInstaller leaves out a package's data files. Add them with `--collect-data PACKAGE` or `--add-data`.
      when: {text: '[/\\]_MEI\w+[/\\]'}
      final: true
    - do: 'If the missing file belongs to the installed package, that copy came without it: install another release, or install from a clone with `pip install -e .`.'
      when: {message: 'No such file or directory: \S{0,200}(?:site|dist)-packages[/\\]'}
      final: true
    - do: '`[WinError 2]` with no path usually means that the code started a program that is not on `PATH`, such as `git` or `ffmpeg`. The last frames before `subprocess.py` show which to install.'
      when: {text: 'WinError 2\] [^:\n]{1,60}(?:\n|$)', not_text: 'WinError 2\] [^:\n]{1,60}: '}
      final: true
    - do: 'Convert the script or list file that holds this path with `dos2unix`: the `\r` in the path comes from Windows line endings.'
      when: {text: 'No such file or directory: .{0,200}\\r[\x27/]'}
      final: true
      topic: path
    - do: 'Strip each line that you read from the list file, with `line.strip()`: the path still ends in its line break.'
      when: {message: 'directory: .{0,200}\\n[''"/]'}
      final: true
      topic: path
    - do: 'Write the home folder out in full, or wrap the path in `os.path.expanduser`: Python does not expand `~`.'
      when: {text: '(?:directory:|find) .~/'}
      final: true
      topic: path
    - do: 'Replace {{path}} in the script or config with the real location on your machine: it is only a placeholder.'
      when: {message: '[''"](?P<path>[^''"]{0,40}(?:path[/_](?:to|here)|your[_/-]|/xxx)[^''"]{0,40})[''"]'}
      final: true
      topic: path
    - do: 'Set the option that supplies this path: it arrived empty or as `None`. If it is the folder part of a bare file name, put `./` before that name.'
      when: {message: '(?:directory|specified): u?(?:''''|''None[''/])'}
      final: true
    - do: '{{path}} is a folder, and the code opens it as a file. Pass the file inside it, or, if the loader lists a folder, move stray subfolders out.'
      when: {message: 'Is a directory: u?[''"](?P<path>[^''"]{1,200})'}
      final: true
    - do: The code expects a folder where {{path}} has a file. Pass the folder above it, and keep the samples in subfolders, with no loose files beside them.
      when: {message: 'Not a directory: u?[''"](?P<path>[^''"]{1,200})', not_message: 'huggingface|downloads/'}
      final: true
    - do: This line writes, and writing does not create the folders above the file. If the path in the error is the one you meant, create its folder with `os.makedirs(folder, exist_ok=True)`; if it looks wrong, correct the output setting that it is built from.
      when: {code: '[''"][wa][bt+]{0,2}[''"][^\n]{0,60}\Z|(?:mkdir|\.save\w{0,4}|to_csv)\([^\n]{0,160}\Z'}
      topic: data-path
      final: true
    - do: Search your machine for {{path}}, which is looked up from the folder where you run the command. If it is elsewhere, run from the project's root or give its absolute path; if nowhere, it has to come from the README's downloads, a preparation script or an earlier step that failed.
      when: {message: '(?:directory|specified|exist|Open|open file): u?b?[''"]?(?P<path>(?![a-z]:)[\w.][^''"\s]{0,78})(?:[''"\s]|$)'}
      topic: data-path
    - do: See which part of the path in the error exists. If it names someone else's folders or is joined wrongly, put your own location in the config, script or list file; if only the end is missing, it has to come from the README's downloads, a preparation script or an earlier run.
      when: {not_message: '(?:directory|specified|exist|Open|open file): u?b?[''"]?(?:(?![a-z]:)[\w.][^''"\s]{0,78})(?:[''"\s]|$)'}
      topic: data-path
    - do: If the program is meant to write there, create the folder first, by hand or with `os.makedirs(folder, exist_ok=True)`. Git does not keep empty folders, so a clone can lack it.
      when: {message: '\b(?:plots?|figures?|figs|results?|outputs?|out|logs?|runs|samples|saved?|vis)[/\\]', not_code: 'load\(|read\w{0,4}\(|Image\.open|listdir|\Wrb?\W\)'}
    - do: If the file is on the host, mount its folder into the container with `-v`, and use the path inside the container.
      when: {stack: [docker], text: 'docker run'}
    - do: If the file was uploaded or is on Drive, check that it is still there, and use its full path under `/content`. Colab drops both when the runtime is reset.
      when: {stack: [colab]}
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
  title: a file or folder that the code opens is not at that path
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
    - do: Give the data folder one subfolder for each class, as in `root/cat/1.jpg`, and pass `root`. `ImageFolder` needs this even for unlabelled images.
      when: {text: 'any class folder|no valid file for the classes'}
      final: true
    - do: Pass `download=True` to the data set, or set `root` to the folder above the one that holds the extracted files.
      when: {text: 'You can use download=True'}
      final: true
    - do: Make `path` in the data YAML absolute. Ultralytics resolves a relative one against `datasets_dir` (see `yolo settings`), and not against the current folder.
      when: {stack: [ultralytics], text: 'missing path'}
      final: true
    - do: If the database does not exist yet, create it with the project's conversion script. If it does, set the data layer's `source` to its absolute path and `backend` to its format, `LMDB` or `LEVELDB`.
      when: {text: 'Failed to open (?:leveldb|lmdb)|mdb_status == 0'}
      final: true
    - do: 'Convert the script or list file that holds this path with `dos2unix`: the `\r` in the path comes from Windows line endings.'
      when: {text: 'No such file or directory: .{0,200}\\r[\x27/]'}
      final: true
      topic: path
    - do: 'Write the home folder out in full, or wrap the path in `os.path.expanduser`: Python does not expand `~`.'
      when: {message: '[''" ]~/'}
      final: true
      topic: path
    - do: 'Replace {{path}} in the script or config with the real location on your machine: it is only a placeholder.'
      when: {message: '[''"](?P<path>[^''"]{0,40}(?:path[/_](?:to|here)|your[_/-]|/xxx)[^''"]{0,40})[''"]'}
      final: true
      topic: path
    - do: If the program writes this file, create its folder first, by hand or with `os.makedirs(folder, exist_ok=True)`. Git does not keep empty folders, so a clone can lack it.
      when: {message: '\b(?:plots?|figures?|figs|results?|outputs?|out|logs?|runs|samples|saved?|vis)[/\\]', not_code: 'load\(|read\w{0,4}\(|Image\.open|listdir|\Wrb?\W\)'}
    - do: Search your data for {{file}}. If it is in another folder or has another extension, correct the data path or the list or annotation file that names it; if it is nowhere, finish downloading or preparing the data, or remove its entry.
      when: {message: '[/\\''"](?P<file>[\w.-]{1,70}\.(?:jpe?g|png|bmp|tiff?|wav|flac|xml|nii\.gz|dcm))\b'}
      topic: data-path
    - do: Search your machine for {{file}}. If it is elsewhere, correct the data path in the config or command (a relative one starts where you run it); if it is nowhere, get it from the README's download or preparation step, or point that setting at a file of your own.
      when: {message: '[/\\''"](?P<file>[\w.-]{1,70}\.(?:csv|tsv|jsonl?|txt|parquet|npy|mat|h5|hdf5|pt|tfrecords?|record|lmdb|mp[34]|avi))\b'}
      topic: data-path
    - do: See whether the path in the error exists from the folder where you run the command. If the data is elsewhere or has another extension, correct the data path in the config or list file; if it is nowhere, run the README's download or preparation step.
      when: {not_message: '[/\\''"](?:[\w.-]{1,70}\.(?:jpe?g|png|bmp|tiff?|wav|flac|xml|nii\.gz|dcm|csv|tsv|jsonl?|txt|parquet|npy|mat|h5|hdf5|pt|tfrecords?|record|lmdb|mp[34]|avi))\b'}
      topic: data-path
    - do: If the data is on the host, mount its folder into the container with `-v`, and use the path inside the container.
      when: {stack: [docker], text: 'docker run'}
  ask: [command, a listing of the data folder]
  examples:
    match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''data/reviews/train.csv'''
      - 'FileNotFoundError: Couldn''t find any class folder in pets/train.'
    no_match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''runs/best.pth'''

- id: image-not-read
  kind: data
  title: an image could not be read, or arrived empty
  explanation: '`cv2.imread` returns `None` for a missing or damaged file, instead of raising an error.'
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
    - 'AssertionError: File Not Found \S{1,300}\.(?:jpe?g|png)'
    - 'AssertionError: cannot read \S+\.(?:jpe?g|png)'
  steps:
    - do: 'If the image was read as greyscale, skip this colour conversion, or read it with `cv2.IMREAD_COLOR`: the conversion needs three or four channels.'
      when: {text: '(?s)\A(?=.*scn == 3).*(?:gr[ae]y ?scale|灰度)'}
    - do: If this is a video frame, stop the loop when `read()` returns `False`. The frame is `None` at the end of the video, and from the start if the path or camera index is wrong.
      when: {code: '\(frame\b'}
    - do: 'If the image is a crop, clip the box to the image first, and skip crops with no width or height: a negative or out-of-range coordinate gives an empty slice.'
      when: {code: 'resize\(\w{0,20}(?:crop|roi|face|patch|\[)'}
    - do: Open the image that the error names, from the folder where you run the command. If it is not there, correct the image list, best with absolute paths and the exact extension; if it is there but does not open, replace it or remove its entry.
      when: {message: 'Image Not Found|File Not Found|Cannot load image "|Could not open or find file|cannot read \S{1,200}\.(?:jpe?g|png)'}
      topic: image-path
    - do: Put `assert os.path.isfile(path), repr(path)` before the image is read. If it fails, correct the image folder, the extension or the list file's entries; if it passes, that file is damaged or no image, so replace it or leave it out.
      when: {not_message: 'Image Not Found|File Not Found|Cannot load image "|Could not open or find file|cannot read \S{1,200}\.(?:jpe?g|png)'}
      topic: image-path
    - do: 'If the paths come from a list file, strip each line and save it with Unix line endings and no byte-order mark: such invisible characters spoil a path that looks right.'
      when: {text: '\.(?:txt|lst|list|csv)\b'}
    - do: 'If the path has non-ASCII characters, rename it or read with `cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR)`: `cv2.imread` cannot open it on Windows.'
      when: {os: [windows]}
  ask: [traceback, the path of the image that fails]
  examples:
    match:
      - 'cv2.error: OpenCV(4.8.0) color.cpp:182: error: (-215:Assertion failed) !_src.empty() in function ''cvtColor'''
    no_match:
      - 'cv2.error: OpenCV(4.8.0) window.cpp:1272: error: (-2:Unspecified error) The function is not implemented.'

- id: image-loaded-as-none
  kind: data
  title: the image is `None`, as after a failed `cv2.imread`
  explanation: That call returns `None` for a wrong path or a damaged file, instead of raising an error.
  when: {text: 'imread|\b(?:img|im|image|frame)\w{0,12}\.(?:shape|astype|copy)|\[.image.\]\.shape', not_frames: 'transformers/models/|diffusers/|keras/|tensorflow/python/'}
  signatures:
    - '''NoneType'' object has no attribute ''(?:shape|astype)'''
  steps:
    - do: If this is a video frame, stop the loop when `read()` returns `False`. The frame is `None` at the end of the video, and from the start if the path or camera index is wrong.
      when: {code: '\bframe\w{0,12}\.(?:shape|astype|copy)', not_text: 'frame\w{0,12} ?= ?cv2?\.imread'}
    - do: Put `assert os.path.isfile(path), repr(path)` before the image is read. If it fails, correct the image folder, the extension or the list file's entries; if it passes, that file is damaged or no image, so replace it or leave it out.
      topic: none-origin
    - do: 'If the paths come from a list file, strip each line and save it with Unix line endings and no byte-order mark: such invisible characters spoil a path that looks right.'
      when: {text: '\.(?:txt|lst|list|csv)\b'}
    - do: 'If the path has non-ASCII characters, rename it or read with `cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR)`: `cv2.imread` cannot open it on Windows.'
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
  title: a file in the data set is damaged, or is not in the format that its name says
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
    - 'int\(\) argument must be a string.{0,60}not ''(?:Png|Jpeg)ImageFile'''
  steps:
    - do: 'Set `PIL.Image.MAX_IMAGE_PIXELS = None` before loading, if you trust the images: one is larger than Pillow''s safety limit.'
      when: {text: 'DecompressionBombError'}
      final: true
    - do: 'Check that the audio file exists at that path: libsndfile reports a missing file as "System error".'
      when: {text: 'Error opening .{0,300}System error'}
      final: true
    - do: If the audio is MP3, M4A or another compressed format, install FFmpeg (`conda install -c conda-forge ffmpeg`) or convert it to WAV.
      when: {text: 'NoBackendError|Failed to load audio from|Format not recognised'}
    - do: Set `PIL.ImageFile.LOAD_TRUNCATED_IMAGES = True` at the top of the data set's module, or replace the cut-off image.
      when: {text: 'is truncated|broken data stream'}
      tried: 'LOAD_TRUNCATED'
    - do: Open {{file}} in a viewer. If that fails too, replace or delete it; if it is no image, keep it out of the folder that the loader lists.
      when: {message: 'cannot identify image file u?[''"](?:[^''"]{0,200}[/\\])?(?P<file>[^''"/\\]{1,70})[''"]'}
      final: true
    - do: Re-encode all images as real RGB JPEG or PNG and remove empty files, and write any TFRecords again. TensorFlow cannot decode a BMP or WebP that was only renamed.
      when: {text: 'Invalid (?:JPEG|PNG)|Expected image \(JPEG|Unknown image file format|DecodeImage|Uncompress failed'}
      final: true
    - do: Run `ffprobe` on the file. If that fails too, download or encode it again, since it is incomplete or no media file; if it passes, convert it to a common format.
      when: {text: 'moov atom|Invalid data found when|video stream with wanted|Error reading .{1,200}\.(?:mp4|avi|webm|mkv)'}
    - Find the bad files by decoding each one once in a loop with `try` and `except`, and download them again or remove them. An interrupted download or extraction leaves such files.
  ask: [traceback, the name and size of the file that fails]
  examples:
    match:
      - 'PIL.UnidentifiedImageError: cannot identify image file ''pets/cat/17.jpg'''
      - 'OSError: image file is truncated (12 bytes not processed)'
    no_match:
      - '_pickle.UnpicklingError: pickle data was truncated'

- id: dataset-empty
  kind: data
  title: the loader found no samples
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
    - 'Found 0 files belonging to'
  steps:
    - do: If the images lie directly in the folder that you pass, move them into a subfolder, as in `root/class_a/1.jpg`, and pass `root`. This loader needs one even for a single class.
      when: {text: 'in subfolders of|images belonging to|files belonging to'}
    - do: Make the class names in the config match those in the annotation file exactly, and the image folder hold the files that it lists. Records that do not fit are dropped.
      when: {text: 'not found any (?:coco|voc) record|No valid data found in|mmdet|detectron2'}
    - do: 'Check that the path names the right file and that it has content: pandas read nothing from it. If it is an open file object, call `seek(0)` first.'
      when: {text: 'No columns to parse from file'}
      final: true
    - do: Set `max_steps` or the batch size so that the data fills at least one batch, and make sure that no filter or length limit removes every sample.
      when: {text: 'single sample in your epoch_iterator|at least one example when writing'}
    - do: 'The data set is empty, so count the files that its loader finds. If none, correct the data path: it must directly hold the expected subfolders or list files, with the right extension. If there are some, a split, filter or length limit drops them all, or a cached index is stale.'
      when: {not_text: 'single sample in your epoch_iterator'}
    - do: If the files are found, check that the smallest split holds at least one full batch, and enlarge it or lower {{batch_size}}.
      when: {text: 'Sequence has length 0|PyDataset has length 0|train_function`? \(Empty|Empty training data'}
      topic: batch-size
  ask: [command, a listing of the data folder]
  examples:
    match:
      - 'ValueError: num_samples should be a positive integer value, but got num_samples=0'
    no_match:
      - 'ValueError: batch_size should be a positive integer value, but got batch_size=0'

- id: nothing-was-loaded
  kind: data
  broad: true
  title: a list or array that this line needs is empty
  signatures:
    - 'zero-size array to reduction operation'
    - 'attempt to get argm(?:ax|in) of an empty sequence'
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
    - do: Check that `classes` (`metainfo` in MMDetection 3) in each data set's config is a tuple of exactly the annotation file's category names. Images without a known class are all filtered out.
      when: {stack: [mmcv], message: 'need at least one array'}
    - do: If some images have no boxes, also after cropping or after unknown and `difficult` objects are dropped, filter them out, and delete any cached annotations.
      when: {text: '\bb?boxes|\bbbox|anchor|detect(?:ion|or|ron)|yolo|\bssd|rcnn|检测', message: 'zero-size array|argm(?:ax|in) of an empty'}
    - do: 'If some images are very small or narrow, remove them or use smaller anchor scales: no anchor may fit inside such an image.'
      when: {frames: 'anchor_target', message: 'zero-size array|argm(?:ax|in) of an empty'}
    - do: If the validation set is smaller than one batch, enlarge the split or lower its batch size, since evaluation then gets no batches.
      when: {frames: 'in (?:on_epoch_end|evaluate|validat\w{1,8})\b'}
    - do: 'Lower the number that is drawn at once, or add samples: the list has fewer than that. If it is empty, check the data path.'
      when: {message: 'Sample larger than population'}
    - do: Follow the empty list back to where it is filled. If it is a whole split (training, validation or test), correct the data path, or give that split samples in the example data's format; if it belongs to one sample with no labels, content or detections, skip that case.
      topic: empty-input
  ask: [traceback, data-sample]
  examples:
    match:
      - 'ValueError: need at least one array to concatenate'
    no_match:
      - 'ValueError: all the input arrays must have same number of dimensions'

- id: detection-labels-not-found
  kind: data
  title: the loader found no label files for the images
  signatures:
    - 'No labels found'
    - 'No labels in \S+\.cache'
    - 'Can not train without labels'
    - 'All labels empty in'
    - 'Can''t open label file'
  symptoms:
    - 'labels? (?:are |is )?not found'
  steps:
    - do: Take one image path from your list, replace `images` by `labels` and the extension by `.txt`, and see whether that file exists from where you run. If not, move the labels there or write absolute paths in the list; if so, delete the `*.cache` files, which remember the failed search.
      when: {not_text: 'Can''t open label file'}
    - do: Give each image a `.txt` file of the same name beside it, and an empty one if it has no objects.
      when: {text: 'Can''t open label file'}
    - do: Convert XML or JSON annotations to one `.txt` file an image, with a line `class x_center y_center width height` for each object, from 0 to 1.
      when: {text: 'xml|json|\bvoc'}
  ask: [a listing of the data folder, data-sample]
  link: https://docs.ultralytics.com/datasets/detect/
  examples:
    match:
      - 'AssertionError: No labels found in pets/labels/train.cache, can not start training.'
    no_match:
      - 'ValueError: No columns in the dataset match the model''s forward method signature.'

- id: box-annotations-invalid
  kind: data
  title: a box or class id is outside the allowed range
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
    - do: 'Search the label files for class {{label}}: ids start at 0 and must stay below {{classes}}. Correct those files, of which one is enough to fail, or raise the class count if it is too low.'
      when: {message: 'Label class (?P<label>\d+) exceeds'}
    - do: Write each label as `class x_center y_center width height`, with x and width divided by the image's width, and y and height by its height. Clip all four to between 0 and 1.
      when: {text: 'non-normalized|negative label|label columns|5 columns|Wrong annotation'}
    - do: Drop boxes with no width or height, also after augmentation. If yours are in COCO's `[x, y, width, height]`, convert them to `[xmin, ymin, xmax, ymax]`.
      when: {text: 'positive height and width'}
    - do: Clip the boxes to the image and drop those without area before the transform, and make `format` in `BboxParams` (`pascal_voc`, `coco` or `yolo`) match how they are written.
      when: {text: 'for bbox'}
    - do: Correct or remove the boxes that reach beyond their image, and write the TFRecords again. The width and height stored in an annotation often differ from the image's own.
      when: {text: 'maximum box coordinate value'}
    - do: Delete the `*.cache` files beside the labels after correcting them, or the old values are read again.
      when: {text: 'yolo'}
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
    - Print `set(result_ids) - set(coco.getImgIds())`. If all ids are in it, the evaluator may have the annotation file of another split or data set; if a few, evaluate only on annotated images.
    - 'Make each `image_id` in the results equal to an `id` in the annotation file, in type too: `"7"` is not `7`.'
    - do: If you changed the data set or split, delete the result files and converted annotations that earlier runs left in the output folder.
      topic: earlier-run
  ask: [command, data-sample]
  examples:
    match:
      - 'AssertionError: Results do not correspond to current coco set'
    no_match:
      - 'ModuleNotFoundError: No module named ''pycocotools'''

- id: text-encoding-mismatch
  kind: data
  title: the bytes being read are not text in the encoding that Python used
  when: {not_frames: 'setup\.py|/pip/|subprocess\.py|cpp_extension\.py|serialization\.py|tensorflow/python/(?:lib/io|training)/|in from_pretrained|in load_(?:model|weights)'}
  signatures:
    - '''(?:gbk|cp9\d\d|charmap|ascii|utf-?8|gb2312|big5|shift_jis|euc_kr)'' codec can''t decode byte'
  symptoms:
    - '\bUnicodeDecodeError\b'
  steps:
    - do: Open the pickle with `"rb"`. If Python 2 wrote it, also pass `encoding="latin1"` to `pickle.load` or `np.load`.
      when: {code: 'pickle\.load|pkl\.load|np\.load\(|read_array'}
      final: true
    - do: 'Open the file with `"rb"`, or point the option at the text file that was meant: its first byte shows a binary file, such as an image, pickle, archive or weights.'
      when: {message: 'byte 0x(?:8[09]|93) in position 0\b|byte 0x8b in position 1\b'}
      final: true
    - do: The file is an image or UTF-16 text, by its first byte. Open an image with `"rb"`, and save a text file again as UTF-8.
      when: {text: 'byte 0xff in position 0\b'}
      final: true
    - do: 'Run it with Python 3, or open the file with `io.open(path, encoding="utf-8")` and do not encode text twice: Python 2 treats every byte string as ASCII.'
      when: {text: '''ascii'' codec', frames: 'python2\.\d'}
    - do: Python decoded this file with the system's default encoding. If it is text, pass `encoding="utf-8"` to the `open` call that reads it, or set `PYTHONUTF8=1`; if it is a binary format, as Python 2 code often opens in text mode, open it with `"rb"`.
      when: {not_text: 'utf-?8. codec can.t decode'}
      tried: 'utf-?8'
    - do: Open the file being read in an editor. If it is text, save it as UTF-8 or pass its real encoding, such as `encoding="gbk"` or `"latin-1"`. If it is binary, either the path picks up a wrong file, or it needs `open(path, "rb")`, which Python 2 code often omits.
      when: {text: 'utf-?8. codec can.t decode'}
    - do: If the error still names a codec other than UTF-8 after you pass `encoding="utf-8"`, another `open` call is failing, such as the one for the config. `PYTHONUTF8=1` covers them all.
      when: {text: 'encoding ?= ?.utf-?8[^\n]{0,40}(?:still|same error|还是|仍然|依然)', not_message: 'utf-?8. codec'}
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
    - do: Rename your column to {{column}}, or set the option that names the column to one that the data has. Case and spaces count.
      when: {message: '(?:Column (?:name )?\W{0,2}|not found: \[\W)(?P<column>\w{1,60})'}
      topic: column-name
    - do: Make the column names in the config or code match the file's header row exactly, in every split. Case and spaces count.
      topic: column-name
    - do: If the CSV loads as one column, pass its real separator, such as `sep="\t"`, and check that it has a header row.
      when: {text: 'csv|tsv'}
    - 'If the file has that column, print the column names just before this line: an earlier step may have renamed or removed it, as when a notebook cell runs twice.'
  ask: [data-sample, config]
  examples:
    match:
      - 'ValueError: Column label not in the dataset. Current columns in the dataset: [''text'', ''target'']'
    no_match:
      - 'KeyError: ''state_dict'''

- id: table-key-missing
  kind: data
  title: the table has no column or row of the name that the code asks for
  when: {frames: 'pandas/core/(?:indexes/\w+\.py in get_loc|frame\.py in _*getitem)|pandas/_libs/|datasets/formatting/formatting\.py in _*getitem'}
  signatures:
    - 'KeyError: u?[''"]'
  steps:
    - do: 'Rename the data set''s columns to `prompt`, `chosen` and `rejected`, as with `dataset.rename_columns(...)`: preference trainers read exactly those names.'
      when: {message: 'KeyError: ''(?:chosen|rejected|prompt)''', stack: [trl]}
      final: true
      topic: column-name
    - do: Set `dataset_text_field` in `SFTConfig` to the name of your text column, or rename that column to `text`.
      when: {message: 'KeyError: ''text''', frames: 'sft_trainer'}
      final: true
      topic: column-name
    - do: If the file that you predict on lacks the column {{column}}, add it, with dummy values if it is the target, or use the mode that only predicts and does not evaluate.
      when: {message: 'KeyError: u?[''"](?P<column>[^''"]{1,60})[''"]', frames: '\bin \w{0,20}(?:predict|infer)'}
    - do: Compare {{column}} with the table's `columns`, or its index if a row is meant. If the name differs, even in case or spaces, correct the header or the config; if all names sit in one column, pass the real separator; if it is absent, add it or stop asking for it.
      when: {message: 'KeyError: u?[''"](?P<column>[^''"]{1,60})[''"]'}
      topic: column-name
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
  title: the loading code asked for a key, field or item that is not there
  when: {frames: '(?:data_?sets?|data_?loader|reader|preprocess)\w{0,20}(?:/\w+)?\.py|_utils/fetch\.py|pycocotools/', not_frames: 'pandas/|formatting/formatting\.py|in loadRes'}
  signatures:
    - 'KeyError:'
    - 'IndexError: list index out of range'
    - 'IndexError: too many indices for array'
    - 'not enough values to unpack'
    - 'ValueError: .{1,60} is not in list'
  steps:
    - do: If some images have no boxes, or only ones marked `difficult` or of unknown classes, remove them from the list, or keep the empty array two-dimensional with `reshape(-1, 4)`.
      when: {message: 'too many indices for array', code: 'box|target|label|anno'}
      final: true
    - do: 'If some images are greyscale, convert each to three channels when loading, with `.convert("RGB")`: a greyscale one has only two axes.'
      when: {message: 'too many indices for array|expected 3, got 2', code: 'im(?:g|age)?\w{0,8}(?:\[|\.shape)'}
      topic: channels
    - do: 'Strip each line and skip blank ones when reading the list or label file: the key is empty or ends in a line break.'
      when: {message: 'KeyError: b?''(?:[^''\n]{0,80}\\[rn])?'''}
      final: true
    - do: If this line parses a text file, give every row the same fields, with the separator that the code splits on (a tab is not a space), and delete blank lines, also the last one.
      when: {message: 'values? to unpack|list index out of range|positional argument', code: '\.split\([^\n]{0,80}\Z|\b(?:line|row|fields|parts)\[\d\][^\n]{0,80}\Z|\(\*line'}
    - do: The key {{key}} is a string. If the mapping has numbers as keys, convert it with `int(...)`; if it has other ids, make your labels match them.
      when: {message: 'KeyError: u?''(?P<key>\d{1,12})'''}
    - do: Compare {{key}} with the keys that exist at this line. If it is a label, add it to the class list or correct its spelling; if it is a field, add it to the samples that lack it, or prepare the data again with the current script.
      when: {message: 'KeyError: u?[''"](?!Traceback)(?P<key>[^''"\d][^''"]{0,60})[''"]'}
      topic: column-name
    - do: Look for the id {{key}} in your annotations. If it is a class that the class list or id map lacks, add it there or filter those annotations out; if it is a sample's id, the list and the annotations belong to different splits, or a cached index is stale.
      when: {message: 'KeyError: (?P<key>\d{1,12})\b'}
    - do: See which sample or path this line fails on. If it is the very first, the data path finds no files or their layout differs from the example data; if a later one, look for a missing label file, a blank line or an unexpected file name.
      when: {not_message: 'KeyError'}
    - do: If you changed the data, classes or split since an earlier run, delete the cached or preprocessed copy, so that it is built again.
      when: {text: '\b(?:own|custom|my) (?:\w{1,12} )?data|自己的?数据|自定义数据|cache'}
      topic: earlier-run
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
  title: the reader cannot parse the file in the format that it expects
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
      final: true
    - do: Put double quotes around the fields that hold the separator, starting at line {{line}}, or pass the file's real separator, such as `sep="\t"`. `on_bad_lines="skip"` drops such rows.
      when: {text: 'Expected \d+ fields in line (?P<line>\d+)'}
      final: true
    - do: 'Give every row the same number of fields: quote those that hold the separator or a line break, and remove blank lines.'
      when: {text: 'tokenizing data|CSV parse|fields but have|number of columns'}
    - do: 'Read the file line by line, with `[json.loads(line) for line in f]`: it holds several JSON values, and `json.load` takes only one.'
      when: {text: 'Extra data'}
    - do: Write the file as JSON Lines, with one complete object on each line and no commas between them. `python -m json.tool --json-lines FILE` finds the broken one.
      when: {text: 'JSON parse error'}
    - do: Print the name of the XML file that fails. If it is empty or not XML, remove it; otherwise escape `&` and `<` at the position in the error, and save it as UTF-8.
      when: {text: 'ParseError'}
    - do: Check the size of the file. If it is cut short or only a Git LFS pointer, download it again; if it is in another format, use the reader for that format.
      when: {text: 'Parquet magic'}
  ask: [data-sample]
  examples:
    match:
      - 'pandas.errors.ParserError: Error tokenizing data. C error: Expected 3 fields in line 18, saw 5'
    no_match:
      - 'yaml.parser.ParserError: while parsing a block mapping'

- id: value-not-parsed
  kind: data
  broad: true
  title: the code met text that it cannot read as a number or as JSON
  when: {not_frames: 'requests/models\.py|httpx/|argparse\.py'}
  signatures:
    - 'could not convert string to float'
    - 'invalid literal for int\(\) with base 10'
    - 'JSONDecodeError:'
  steps:
    - do: Look at the start of the text that is parsed, which is empty or not JSON. If it is a download, fetch it again, as it may be a Git LFS pointer or an error page; if it is an option's value, check its shell quoting.
      when: {text: 'Expecting value: line 1 column 1\b'}
    - do: If the file is JSON Lines, skip blank lines, and parse each line separately with `json.loads`.
      when: {text: 'Expecting value: line [12] column 1\b'}
      final: true
    - do: 'Correct the JSON at line {{line}}: it allows only double quotes, no comments and no trailing commas, and backslashes must be doubled. If that is the file''s end, it was cut short.'
      when: {message: ': line (?P<line>\d+) column \d'}
      final: true
    - do: The value is empty. If it comes from a list or label file, delete blank lines, doubled spaces and trailing separators there, and check that it is the file that the README asks for.
      when: {message: '(?:float|base 10): ?(?:b?''(?:\\[rn]| ){0,3}'')?$'}
      final: true
    - do: 'Read the file with `encoding="utf-8-sig"`: it starts with a byte-order mark.'
      when: {message: '\\ufeff|\\xef\\xbb'}
      final: true
    - do: 'Parse it with `int(float(value))`, or write whole numbers in the annotations: {{value}} is a decimal, which `int` refuses.'
      when: {message: 'base 10: b?''(?P<value>-?\d{1,20}\.[\de+-]{1,24})'''}
      final: true
    - do: '{{value}} holds a separator. If it is several fields, use the separator that the code splits on; if it is one number, write it with a decimal point and no commas.'
      when: {message: '(?:float|base 10): b?''(?P<value>[\d.-]{1,20}(?:[ ,;]|\\t)[^'']{1,50})'''}
      final: true
    - do: Search your input files and options for {{value}}, which is read as a number. If it is a header, skip that row; if it is a name or path, the columns, separator or file are not what the code expects; if it is a garbled line, mend it or skip that file.
      when: {message: '(?:float|base 10): b?''?(?P<value>[^'']{2,79})(?:''|$)', not_message: '(?:float|base 10): ''?None'}
    - do: Print the whole line or string that the value is cut from. A single letter often means that the code loops over a string where it expects a list.
      when: {message: '(?:float|base 10): ''[a-z\[]'''}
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
    - do: Write the file as JSON Lines, with one object on each line. It was not readable as one array, which usually means a syntax error or a field whose type changes between samples.
      when: {text: 'Column\(\) changed from object to array in row 0'}
    - do: If this field is empty in the first rows, its type was guessed as null. Pass explicit `features=Features(...)` to `load_dataset` or `map`.
      when: {text: 'to null\b|dtype=''null'''}
    - do: Give the field {{field}} the same type in every record, for example a string throughout.
      when: {text: 'Column\((?P<field>/[^()\s]{1,60})\) changed from'}
    - do: Load files with different columns separately, or name only matching ones in `data_files`. Every data file in the folder is read as one table.
      when: {text: 'column names don''t match|must have the same columns|CastError'}
    - do: Convert one data set with `second.cast(first.features)` before joining them.
      when: {text: 'features can''t be aligned'}
      final: true
    - Make the column's type the same in all rows and files (no numbers among strings, no single values among lists), or declare it with `features=Features(...)`.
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
    - do: Open that folder with `load_from_disk`, since `save_to_disk` wrote it.
      when: {text: 'saved using .?save_to_disk'}
      final: true
    - do: Give `load_from_disk` the folder that holds `dataset_dict.json` or `state.json`. For raw files or a clone from the Hub, use `load_dataset`.
      when: {text: 'is neither a .?Dataset|is not a dataset directory'}
      final: true
    - If the files are local, check that the path exists from where you run, and name the format, as in `load_dataset("json", data_files="/data/train.jsonl")`.
    - do: If it is a Hub data set, check the `owner/name` spelling and your connection, set `HF_TOKEN` if it is private or gated, and update `datasets`.
      when: {not_text: 'Unable to find '''}
  ask: [the call that loads the data set, versions]
  link: https://huggingface.co/docs/datasets/loading
  examples:
    match:
      - 'FileNotFoundError: Couldn''t find a dataset script at /data/reviews/reviews.py or any data file in the same directory.'
    no_match:
      - 'OSError: Can''t load tokenizer for ''out/run1''.'

- id: trainer-removed-all-columns
  kind: data
  title: the trainer got none of the columns that the model needs
  explanation: '`Trainer` drops every column that the model''s `forward` does not name, which can leave nothing of untokenized data or with a wrapped model.'
  signatures:
    - 'Invalid key: \d+ is out of bounds for size 0'
    - 'No columns in the dataset match the model''s forward method signature'
    - 'You should supply an encoding or a list of encodings to this method'
    - 'The batch received was empty, your model won''t be able to train on it'
  steps:
    - do: Set `remove_unused_columns=False` in the training arguments.
      when: {not_text: 'remove_unused_columns\W{1,4}False[''"]?[,)\n]|You should supply an encoding'}
    - If the data set has no `input_ids` yet, tokenize it with `map`, and pass that version to the trainer.
    - do: Print the data set just before training, to check that no filter or length limit has emptied it.
      when: {text: 'out of bounds for size 0'}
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
  signatures:
    - 'Conversation roles must alternate'
    - 'TemplateError: System role not supported'
    - 'TemplateError: Only user and assistant roles are supported'
    - 'UndefinedError: ''(?:dict|str) object'' has no attribute ''(?:content|role)'''
    - 'The number of (?:images|videos|audios) does not match the number of'
  steps:
    - do: Move the system prompt into the first user message, since this model's template has no system role.
      when: {text: 'System role not supported|Only user and assistant roles'}
    - do: Make `user` and `assistant` messages alternate in every sample, starting with `user`. Merge messages of the same role, and put any system prompt into the first one.
      when: {text: 'roles must alternate'}
    - do: 'Give every sample a list of `{"role": ..., "content": ...}` messages, converting other keys such as `from` and `value`.'
      when: {text: 'UndefinedError'}
    - do: Give each sample exactly one placeholder, such as `<image>`, for each file that it lists.
      when: {text: 'does not match the number of'}
  ask: [data-sample]
  link: https://huggingface.co/docs/transformers/chat_templating
  examples:
    match:
      - 'jinja2.exceptions.TemplateError: Conversation roles must alternate user/assistant/user/assistant/...'
    no_match:
      - 'jinja2.exceptions.TemplateNotFound: index.html'

- id: sample-cannot-be-batched
  kind: data
  title: '`__getitem__` returned something that cannot be put into a batch'
  signatures:
    - 'batch must contain tensors, (?:numpy arrays, )?numbers, dicts or lists'
  steps:
    - do: Make `__getitem__` return no `None`, not even as one field. It usually comes from samples that failed to load or have no label, so filter those out beforehand.
      when: {text: 'found <\w+ .NoneType'}
      final: true
    - do: 'Add `transforms.ToTensor()` to the transform, or convert the image or mask in `__getitem__`: the data set returns PIL images.'
      when: {text: 'found <\w+ .PIL'}
      final: true
    - Convert the values to numeric tensors or plain strings in `__getitem__`, or give the `DataLoader` your own `collate_fn`.
  ask: [the data set's `__getitem__`]
  link: https://docs.pytorch.org/docs/stable/data.html
  examples:
    match:
      - 'TypeError: default_collate: batch must contain tensors, numpy arrays, numbers, dicts or lists; found <class ''NoneType''>'
    no_match:
      - 'RuntimeError: stack expects each tensor to be equal size, but got [3] at entry 0 and [4] at entry 1'

- id: data-archive-damaged
  kind: data
  title: a data file is incomplete, or not in the format that its reader expects
  when: {not_frames: 'serialization\.py|/pip/|multiprocessing/|keras/.{0,30}saving|load_(?:model|weights|checkpoint)|from_pretrained'}
  signatures:
    - 'inflate\(\) failed with error'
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
    - do: 'Read the TFRecord files with `compression_type="GZIP"` if they were written compressed, and make the file pattern match only TFRecord files: not even the first record could be read.'
      when: {text: 'corrupted record at 0\b'}
    - do: If you unpacked the TFRecord files or wrote them uncompressed, use the compressed originals, or remove `compression_type` from the reader, which expects compressed data.
      when: {text: 'inflate\(\) failed with error -3'}
    - do: If a TFRecord file is cut short, as after an interrupted download or a writer that was not closed, write or download it again.
      when: {text: '(?:corrupted|truncated) record at \d'}
      final: true
    - do: 'Run `git lfs install` and `git lfs pull`: the file starts like a Git LFS pointer.'
      when: {text: 'Not a gzipped file \(b''ve'}
      final: true
    - Check the file's size, and run `file` on it. If it is too small, HTML or a Git LFS pointer, delete it, also from the download cache, and fetch or generate it again; if it is complete, it is already unpacked or in another format than this reader expects.
  ask: [traceback, the name and size of the file that fails]
  examples:
    match:
      - 'zipfile.BadZipFile: File is not a zip file'
      - 'tensorflow.python.framework.errors_impl.DataLossError: corrupted record at 0'
    no_match:
      - 'RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory'

- id: data-cache-unreadable
  kind: data
  title: a pickled data file or cache cannot be read
  when: {frames: '(?:data_?sets?|data_?loader|preprocess|imdb|roidb)\w{0,20}(?:/\w+)?\.py|_utils/fetch\.py|numpy/lib/\w*npyio', not_frames: 'multiprocessing/'}
  signatures:
    - 'EOFError: (?:Ran out of input|No data left in file)'
    - 'UnpicklingError: (?:invalid load key|pickle data was truncated|STACK_GLOBAL requires str)'
    - 'PytorchStreamReader failed reading zip archive'
  steps:
    - do: Delete the `.cache` files beside the labels, so that they are built again. Another version of the code wrote them in another format.
      when: {text: '(?s)\A(?=.*STACK_GLOBAL requires str).*(?:yolo|\.cache|cache_path)'}
      final: true
    - do: 'Run `git lfs install` and `git lfs pull`: the file starts like a Git LFS pointer.'
      when: {message: 'invalid load key, ''v'''}
      final: true
    - Print the path that this line loads. If it is a cache, delete it and let one process build it again; an interrupted run leaves it cut short.
    - If the file was downloaded, compare its size with the source, and fetch it again. If it is complete, use the library versions that wrote it.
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
  signatures:
    - 'Can''t parse serialized Example'
    - 'Could not parse example input'
    - 'Feature: \S+ \(data type: \w+\) is required but could not be found'
  steps:
    - do: Make the length and type declared for {{feature}} equal to what was written, by correcting the size setting in the config or writing the records again with the same settings.
      when: {text: '(?:Key|Feature): (?P<feature>[\w/-]{1,60})'}
    - Print one record with `tf.train.Example.FromString(raw)`, which shows its real keys, types and lengths.
  ask: [data-sample]
  link: https://www.tensorflow.org/tutorials/load_data/tfrecord
  examples:
    match:
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: Key: label. Can''t parse serialized Example.'
    no_match:
      - 'RuntimeError: Can''t parse message of type "caffe.NetParameter"'

- id: input-ran-out
  kind: data
  title: the input pipeline delivered no data, or too little
  signatures:
    - 'is closed and has insufficient elements'
    - 'OutOfRangeError.{0,80}End of sequence'
    - 'Out of range: End of sequence'
    - 'Your input ran out of data'
  steps:
    - do: Check that the TFRecord or image paths exist and that the files are not empty. This queue error only means that the readers stopped; look for their own error higher in the log.
      when: {text: 'has insufficient elements'}
    - do: If the paths are right, check that the decoded size, channels and type match what was written, and that no image is damaged. One bad record closes the queue.
      when: {text: 'has insufficient elements'}
    - do: If the queue has `num_epochs`, run `tf.local_variables_initializer()` before starting the queue runners.
      when: {text: 'has insufficient elements'}
      tried: 'local_variables_init'
    - do: Set `steps_per_epoch` and `validation_steps` to at most the number of samples divided by the batch size, or add `.repeat()` to the data set.
      when: {text: 'Your input ran out of data'}
      final: true
    - do: Check that the file pattern matches non-empty record files, and add `.repeat()` to the data set if the loop asks for more batches than it has.
      when: {not_text: 'has insufficient elements'}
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
    - do: Pass the camera to the container, as with `--device /dev/video0`.
      when: {stack: [docker], text: 'webcam|camera'}
    - do: Give the video's absolute path, in quotes. If it exists, use an OpenCV built with FFmpeg, as `cv2.getBuildInformation()` shows.
      when: {text: '\.(?:mp4|avi|mov|mkv)\b'}
    - do: Try another camera index (0, 1 or 2), and close other programs that hold the camera. Without a camera, pass a video file.
      when: {not_text: '\.(?:mp4|avi|mov|mkv)\b'}
  ask: [command]
  examples:
    match:
      - 'OSError: Cannot open webcam'
    no_match:
      - 'OSError: cannot open resource'

- id: prepared-file-missing
  kind: data
  title: a prepared file is not at that path
  when: {not_message: 'model|weight|ckpt|checkpoint|pre.?train|epoch|resnet|vgg|snapshot|result|tmp|-packages', not_code: '[''"][wa]b?[''"]|\.save\w{0,12}\(|dump\('}
  signatures:
    - 'No such file or directory: u?b?[''"](?:[^''"]{0,200}[/\\])?(?P<file>[\w.-]{1,60}\.(?:pkl|pickle|p|npz))[''"]'
    - 'No such file or directory: u?b?[''"](?:[^''"]{0,200}[/\\])?(?P<file>(?:vocab|word2i|word_?map)[\w.-]{0,30})[''"]'
  steps:
    - do: Search the project's code and README for {{file}}. If a preparation script writes it, run that first, with the same data folder; if it is a separate download or you already have it, put it at the path in the error, counted from where you run the command.
      topic: data-path
  examples:
    match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''cache/pets.train.pkl'''
    no_match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''runs/model.pkl'''

- id: stray-file-in-data
  kind: data
  title: the loader took a hidden system file for a sample
  signatures:
    - 'Error\b.{0,250}(?P<stray>\.DS_Store|\.ipynb_checkpoints|Thumbs\.db|desktop\.ini|__MACOSX)'
  steps:
    - do: 'Delete every {{stray}} under the data folder, or skip such names where the folder is listed: the loader treats each entry as data.'
      final: true
  examples:
    match:
      - 'NotADirectoryError: [Errno 20] Not a directory: ''pets/.DS_Store'''
    no_match:
      - 'NotADirectoryError: [Errno 20] Not a directory: ''pets/a'''

- id: image-none-used
  kind: data
  title: the image is `None`, as after a failed `cv2.imread`
  when: {code: '(?:imread\(|\b(?:img|im|image)\w{0,8}(?:\[(?::|\.\.\.)|\.copy\(| ?/ ?(?:255|127)))[^\n]{0,160}\Z'}
  signatures:
    - '''NoneType'' object (?:is not subscriptable|has no attribute ''(?:_*getitem_*|copy|transpose)'')'
    - 'unsupported operand type\(s\) for /: ''NoneType'''
  steps:
    - do: Put `assert os.path.isfile(path), repr(path)` before the image is read. If it fails, correct the image folder, the extension or the list file's entries; if it passes, that file is damaged or no image, so replace it or leave it out.
      topic: none-origin
    - do: 'If the paths come from a list file, strip each line and save it with Unix line endings and no byte-order mark: such invisible characters spoil a path that looks right.'
      when: {text: '\.(?:txt|lst|list|csv)\b'}
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "load.py", line 12, in read
            rgb = cv2.imread(path)[:, :, ::-1]
        TypeError: 'NoneType' object is not subscriptable
    no_match:
      - 'TypeError: ''NoneType'' object is not subscriptable'

- id: file-search-empty
  kind: data
  title: a search for files matched nothing, or too little
  when: {code: '(?:glob|listdir|os\.walk)\([^\n]{0,200}\Z', not_code: 'ckpt|checkpoint|\.pth|weights|model'}
  signatures:
    - 'IndexError: (?:list index out of range|pop from empty list)'
    - '^StopIteration'
  steps:
    - Point the data path at the folder that really holds the files, with the names and extension that this line searches for. A wrong folder gives an empty list and no error.
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "prep.py", line 12, in main
            first = glob.glob(root + "/*.json")[0]
        IndexError: list index out of range
    no_match:
      - 'IndexError: list index out of range'

- id: no-batches
  kind: data
  title: a count of samples or batches is zero
  when: {code: '[/%] ?(?:float\()?(?:len\([\w.]{0,30}(?:loader|data|files|images|paths)|(?:self\.)?(?:num|n|total)_(?:batch|samples|images|examples)|self\.\w{0,4}size\b)[^\n]{0,100}\Z|next\(iter\([^\n]{0,80}|range\(0, len\(', not_frames: 'nn/modules/|parallel'}
  signatures:
    - 'ZeroDivisionError'
    - 'range\(\) arg 3 must not be zero'
  steps:
    - 'Correct the data path, and check that the files have the extension that the loader searches for: it counted zero samples or batches.'
    - do: If the files are found, check that the smallest split holds at least one full batch, and enlarge it or lower {{batch_size}}. An incomplete batch is often dropped.
      when: {not_message: 'range\(\) arg 3'}
      topic: batch-size
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "fit.py", line 12, in test
            loss = total / len(val_loader)
        ZeroDivisionError: division by zero
    no_match:
      - 'ZeroDivisionError: division by zero'

- id: image-smaller-than-crop
  kind: data
  title: a sample is no larger than the random crop
  when: {code: 'rand(?:int|range)\([^\n]{0,60}- ?[\w.]{0,20}(?:crop|patch|size|\bt[hw]\b)'}
  signatures:
    - 'empty range (?:for|in) randrange'
    - 'ValueError: (?:low >= high|high <= 0)'
  steps:
    - Lower the crop or patch size to below the size of your smallest sample, counted after any scaling, or pad, resize or remove the small ones.
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "aug.py", line 12, in crop
            x = random.randint(0, w - crop_size)
        ValueError: empty range for randrange() (0, -9, -9)
    no_match:
      - 'ValueError: low >= high'

- id: voc-box-underflow
  kind: data
  title: a box's right edge lies left of its left edge after flipping
  when: {code: 'boxes\[:, ?2\] ?>= ?boxes\[:, ?0\]'}
  signatures:
    - 'AssertionError'
  steps:
    - If your coordinates start at 0, remove the `- 1` where the VOC loader reads `xmin`, `ymin`, `xmax` and `ymax`, which makes a 0 wrap around.
    - Correct boxes that reach beyond their image, and delete the `.pkl` files in `data/cache` after any change.
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "imdb.py", line 12, in flip
            assert (boxes[:, 2] >= boxes[:, 0]).all()
        AssertionError
    no_match:
      - 'AssertionError'

- id: coco-evaluation-input
  kind: data
  title: pycocotools lacks a field or a result that it needs
  when: {frames: 'pycocotools/coco(?:eval)?\.py'}
  signatures:
    - 'KeyError: ''(?P<field>info|licenses|iscrowd|area|segmentation|categories|annotations)'''
    - 'IndexError: list index out of range'
  steps:
    - do: 'Install `pycocotools>=2.0.11` or `==2.0.8`, or add `"info": {}` to the annotation JSON: 2.0.9 and 2.0.10 insist on that key.'
      when: {message: '''info'''}
      final: true
    - Add {{field}} to the annotation JSON wherever the COCO format has it. Converters often leave it out, and pycocotools needs it.
    - do: The model made no detections, so the results list is empty. Train longer or lower the score threshold, and skip COCO evaluation while there are none.
      when: {code: 'anns\[0\]'}
    - do: If a trained model should have detected something, check that its weights were loaded and that the evaluated split has images.
      when: {code: 'anns\[0\]'}
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "pycocotools/coco.py", line 12, in loadRes
        KeyError: 'info'
    no_match:
      - 'KeyError: ''info'''

- id: label-not-in-class-list
  kind: data
  title: a label is missing from the class list that the code looks it up in
  when: {code: '(?:class(?:es)?|labels?|cat|tag|cls|name)(?:2|_to_)(?:id|ind|label|num)\w{0,6}\[|(?:class|label|tag)_?(?:map|dict)\[|(?:classes|labels|class_names)\.index\('}
  signatures:
    - 'KeyError: u?[''"](?P<label>[^''"]{1,40})[''"]'
    - 'ValueError: u?[''"](?P<label>[^''"]{1,40})[''"] is not in list'
  steps:
    - Add {{label}} to the class or label list that the loader uses, or correct it in your data. The list must hold all your labels, spelled alike, and the number of classes must follow.
    - do: If the name differs only in case, write it in lower case in the list, since VOC-style loaders call `.lower()` on each name, and delete any cached annotations.
      when: {text: '\bvoc|pascal'}
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "voc.py", line 12, in load
            cls = self.class_to_ind[name]
        KeyError: 'hamster'
    no_match:
      - 'KeyError: ''hamster'''

- id: token-not-in-vocabulary
  kind: data
  title: a character or word is missing from the table that the code looks it up in
  when: {code: '\[(?:char|ch|word|token)\d?(?:\.lower\(\))?\][^\n]{0,100}\Z|(?:char|word|token|vocab)\w{0,2}(?:2|_to_)i\w{0,5}\[[^\n]{0,100}\Z'}
  signatures:
    - 'KeyError: u?[''"]'
  steps:
    - If the key in the error really occurs in your text, add it to the alphabet or vocabulary, map it to the unknown token, or remove the samples that hold it.
    - If the key looks garbled or is white space, read the text and the vocabulary with the same encoding, normally UTF-8, and strip each line.
    - If you changed the data, check that the vocabulary file belongs to it and is not a cached one from an earlier run.
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "codec.py", line 12, in encode
            index = self.table[char]
        KeyError: '%'
    no_match:
      - 'KeyError: ''%'''

- id: text-cell-empty
  kind: data
  title: a number, often the NaN of an empty cell, stands where text is expected
  signatures:
    - '''float'' object has no attribute ''(?:lower|split|strip|replace|encode|translate)'''
    - 'np\.nan is an invalid document'
  steps:
    - If the text comes from a table, drop the rows with none, as with `df.dropna(subset=[column])`, or read the CSV with `dtype=str, keep_default_na=False`.
  examples:
    match:
      - 'AttributeError: ''float'' object has no attribute ''lower'''
    no_match:
      - 'AttributeError: ''float'' object has no attribute ''backward'''

- id: lmdb-record-missing
  kind: data
  title: the LMDB database lacks a record that the loader asks for
  when: {code: 'txn\.get\(|\.write\(imgbuf\)'}
  signatures:
    - 'not ''NoneType'''
    - '''NoneType'' object has no attribute'
  steps:
    - Check that the data path names the folder that holds `data.mdb`, and print `env.stat()["entries"]`. If there are too few, build the database again with correct image paths.
    - If the records are there, write and read the keys alike, as `key.encode()` and with the same first index. `str()` around bytes under Python 3 changes them.
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "ocr.py", line 12, in open
            count = int(txn.get(b"num-samples"))
        TypeError: int() argument must be a string or a number, not 'NoneType'
    no_match:
      - 'TypeError: int() argument must be a string or a number, not ''NoneType'''

- id: archive-key-missing
  kind: data
  title: the file has no array of the name that the code asks for
  when: {not_frames: 'keras/|in load_(?:model|weights)'}
  signatures:
    - 'KeyError: [''"]{1,2}(?P<key>[\w./-]{1,60})''? is not a file in the archive'
    - 'Unable to (?:synchronously )?open object \(object ''(?P<key>[^'']{1,80})'' doesn''t exist'
  steps:
    - do: Keep only files that hold an array named {{key}} in the data folder, or save yours under that name. `list(np.load(path))` lists the names in a file.
      when: {text: 'not a file in the archive'}
    - do: List the file's names with `list(h5py.File(path))`. If {{key}} is there under another name, use that, or get the file that this script was written for; if the file is empty or partial, delete it and generate it again with your current settings.
      when: {not_text: 'not a file in the archive'}
  examples:
    match:
      - 'KeyError: ''volume is not a file in the archive'''
    no_match:
      - 'KeyError: ''volume'''

- id: numpy-pickle-refused
  kind: data
  title: '`np.load` took the file for pickled data, which it refuses by default since NumPy 1.16.3'
  signatures:
    - 'Object arrays cannot be loaded when allow_pickle=False'
    - 'Cannot load file containing pickled data'
  steps:
    - do: Pass `allow_pickle=True` to `np.load`, if you trust the file.
      tried: 'allow_pickle ?= ?true'
    - do: 'Download or generate the file again, if it should be a plain array: NumPy takes any damaged or foreign file for a pickle.'
      when: {text: 'Cannot load file containing pickled data'}
  examples:
    match:
      - 'ValueError: Object arrays cannot be loaded when allow_pickle=False'
    no_match:
      - 'TypeError: cannot pickle ''generator'' object'

- id: dataset-checksum-differs
  kind: data
  title: the data is missing, or differs from what the loader has on record
  signatures:
    - '(?:Dataset|File) not found or corrupted'
    - 'NonMatching(?:Checksum|SplitsSizes)Error'
    - 'ExpectedMoreSplits'
  steps:
    - do: Update `datasets` and load once with `download_mode="force_redownload"`. If the source itself has changed, pass `verification_mode="no_checks"`.
      when: {text: 'NonMatching|ExpectedMoreSplits'}
      final: true
    - do: Pass `download=True`, or set `root` to the folder above the extracted data set.
      when: {not_text: 'download ?= ?True\)|with .download=True'}
    - If the download is partial or a saved error page, fetch the archive by hand into the data folder. If a fresh copy fails too, the recorded checksum may be out of date.
  examples:
    match:
      - 'RuntimeError: Dataset not found or corrupted.'
    no_match:
      - 'RuntimeError: unexpected EOF. The file might be corrupted.'

- id: voc-annotation-cache-stale
  kind: data
  title: the evaluation reads annotations that were cached for another data set
  when: {code: 'recs\[image_?name\]'}
  signatures:
    - 'KeyError:'
  steps:
    - do: Delete the cached `annots.pkl`, usually in `VOCdevkit/annotations_cache`, so that it is built again for your current test list.
      final: true
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "voc_eval.py", line 12, in voc_eval
            objects = recs[imagename]
        KeyError: '000017'
    no_match:
      - 'KeyError: ''000017'''

- id: image-cannot-be-saved
  kind: data
  title: the image does not fit the output file's format
  signatures:
    - 'cannot write mode (?:RGBA|P|F|LA|I) as (?:JPEG|PNG)'
    - 'could not find a writer for the specified extension'
  steps:
    - do: Convert the image with `.convert("RGB")` before saving it, after scaling float values to `uint8`.
      when: {text: 'cannot write mode'}
    - do: 'End the output path in a file name with an image extension, such as `.png`: OpenCV picks the format by it.'
      when: {text: 'could not find a writer'}
  examples:
    match:
      - 'OSError: cannot write mode RGBA as JPEG'
    no_match:
      - 'OSError: cannot open resource'

- id: conversation-keys-differ
  kind: data
  title: a sample lacks a key that its declared format needs
  when: {text: 'dataset_info|llama.?factory|sharegpt'}
  signatures:
    - 'KeyError: ''(?:from|value|conversations|instruction)'''
  steps:
    - Declare your data's own keys under `columns` and `tags` in `dataset_info.json`. The defaults are `instruction` and `output` for Alpaca, and `conversations` with `from` and `value` for ShareGPT.
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "llamafactory/data/converter.py", line 12, in convert
        KeyError: 'from'
    no_match:
      - 'KeyError: ''from'''

- id: metric-assumes-two-classes
  kind: data
  title: the metric is set up for two classes, and the labels or predictions hold more
  signatures:
    - 'Target is multi(?:class|label-indicator) but average=.binary'
    - 'multi_class must be in \(.ovo., .ovr.\)'
  steps:
    - do: If you have more than two classes, pass `average="macro"` or `"weighted"` to the F1, precision or recall call. With Hugging Face metrics it goes to `compute`.
      when: {text: 'but average=.binary'}
    - do: If you have more than two classes, pass `multi_class="ovr"` to `roc_auc_score`, with one column of probabilities for each class.
      when: {text: 'multi_class must be in'}
    - If there should be only two, print `np.unique` of the labels and predictions, and remove or map the extra value, such as a padding label of -100.
  examples:
    match:
      - "ValueError: Target is multiclass but average='binary'. Please choose another average setting."
    no_match:
      - 'IndexError: Target 2 is out of bounds.'

- id: too-few-samples-for-folds
  kind: data
  title: there are fewer samples than cross-validation folds
  signatures:
    - 'Cannot have number of splits n_splits=\d+ greater than the number of'
    - 'n_splits=\d+ cannot be greater than the number of members in each class'
  steps:
    - Lower `n_splits` or `cv`, or add samples. If you expected more, print the shape of the data, since a wrong path or a filter may have left few.
    - do: If the target is a quantity and not a class, use `KFold` in place of `StratifiedKFold`.
      when: {text: 'members in each class'}
  examples:
    match:
      - 'ValueError: n_splits=5 cannot be greater than the number of members in each class.'
    no_match:
      - 'ValueError: Unknown split "dev".'
