package url

// The rules of both systems are tested on every one.

func FromFilePathOn(windows bool, path string) (URL, error) {
	return fromFilePath(path, pathStyle(windows))
}

func FilePathOn(windows bool, u URL) (string, error) { return u.filePath(pathStyle(windows)) }
