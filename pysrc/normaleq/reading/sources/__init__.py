"""Where tables come from: files, workbooks, data frames, the page's sheet and the clipboard."""
