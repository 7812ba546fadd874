package client

import (
	"context"
	"fmt"
	"math"
	"net/http"
	"net/url"
	"slices"
	"strconv"
)

// largestPage is the most items that a server gives at once.
const largestPage = 200

// newest reads the first count items of a paged list, or all that it has.
func newest[T any](ctx context.Context, c *Client, path string, query url.Values, count int) ([]T, error) {
	type page struct {
		Items []T    `json:"items"`
		Next  string `json:"next_cursor"`
	}
	all := []T{}
	seen := map[string]bool{}
	for {
		query.Set("limit", strconv.Itoa(min(largestPage, count-len(all))))
		read, err := fetch[page](ctx, c, http.MethodGet, path+"?"+query.Encode(), nil)
		if err != nil {
			return nil, err
		}
		all = append(all, read.Items...)
		if read.Next == "" || len(all) >= count {
			return all, nil
		}
		if seen[read.Next] {
			return nil, fmt.Errorf("the pages of %s go round in a circle", path)
		}
		seen[read.Next] = true
		query.Set("cursor", read.Next)
	}
}

// history reads every page of a list, and returns it oldest first.
func history[T any](ctx context.Context, c *Client, path string) ([]T, error) {
	all, err := newest[T](ctx, c, path, url.Values{}, math.MaxInt)
	slices.Reverse(all)
	return all, err
}
