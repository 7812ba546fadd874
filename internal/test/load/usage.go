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

// familyCPU is the time so far of a process and of its children, living or ended, in microseconds.
func familyCPU(pid int) float64 {
	total := sumAfter(fmt.Sprintf("/proc/%d/stat", pid), ") ", 11, 12, 13, 14) * tickMicroseconds
	children, _ := os.ReadFile(fmt.Sprintf("/proc/%[1]d/task/%[1]d/children", pid))
	for child := range strings.FieldsSeq(string(children)) {
		childPID, _ := strconv.Atoi(child)
		total += processCPU(childPID)
	}
	return total
}

// peakMiB is the most memory that a process has had resident.
func peakMiB(pid int) float64 {
	return sumAfter(fmt.Sprintf("/proc/%d/status", pid), "VmHWM:", 0) / 1024
}
