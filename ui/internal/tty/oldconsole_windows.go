package tty

import "golang.org/x/sys/windows"

var getConsoleWindow = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleWindow")

// inOldWindowsConsole says whether the console's own window is what the player sees. Under Windows
// Terminal, an editor or SSH, that window is hidden or of another class.
func inOldWindowsConsole() bool {
	handle, _, _ := getConsoleWindow.Call()
	window := windows.HWND(handle)
	var class [64]uint16
	_, err := windows.GetClassName(window, &class[0], int32(len(class)))
	return err == nil && windows.UTF16ToString(class[:]) == "ConsoleWindowClass" && windows.IsWindowVisible(window)
}
