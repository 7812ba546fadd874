package load

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

// These read Linux's /proc. Elsewhere they give 0.

// tickMicroseconds is the unit of /proc's times.
const tickMicroseconds = 10_000

// sumAfter adds up the given fields, from 0, of what follows marker in a file.
func sumAfter(path, marker string, places ...int) (sum float64) {
	content, _ := os.ReadFile(path)
	_, rest, _ := strings.Cut(string(content), marker)
	fields := strings.Fields(rest)
	for _, place := range places {
		if place < len(fields) {
			value, _ := strconv.ParseFloat(fields[place], 64)
			sum += value
		}
	}
	return sum
}

// machineCPU is the busy time of all cores so far, in microseconds.
func machineCPU() float64 { return sumAfter("/proc/stat", "cpu ", 0, 1, 2, 5, 6) * tickMicroseconds }

// processCPU is one process's time so far, in microseconds.
func processCPU(pid int) float64 {
	return sumAfter(fmt.Sprintf("/proc/%d/stat", pid), ") ", 11, 12) * tickMicroseconds
}

// peakMiB is the most memory that a process has had resident.
func peakMiB(pid int) float64 {
	return sumAfter(fmt.Sprintf("/proc/%d/status", pid), "VmHWM:", 0) / 1024
}
