package report

import (
	"fmt"
	"html/template"
	"math"
	"slices"
	"strconv"

	"github.com/go-analyze/charts"
)

// palette starts with the colours of Okabe and Ito, which colour-blind readers can tell apart.
var palette = []string{
	"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#222222", "#7a4fc9",
	"#8c6d31", "#999999", "#a50f15", "#6b8e23",
}

func colorOf(series int) string { return palette[series%len(palette)] }

// draw renders the chart as SVG. The page writes its title and legend, so that
// they wrap, and no name from a designer's file passes through the library.
func draw(c Chart) (template.HTML, error) {
	values := make([][]float64, len(c.Series))
	colors := make([]charts.Color, len(c.Series))
	for i, series := range c.Series {
		values[i], colors[i] = series.Values, charts.ParseColor(colorOf(i))
	}
	axis := valueAxis(c, slices.Concat(values...))
	if len(c.X) > 1 && c.X[0] == 1 && c.X[1] == 2 { // an axis from 0 has rounder labels
		c.X = append([]float64{0}, c.X...)
		for i := range values {
			values[i] = append([]float64{charts.GetNullValue()}, values[i]...)
		}
	}
	font := charts.FontStyle{FontSize: 10, FontColor: charts.ParseColor("#4a5260")}
	option := charts.NewLineChartOptionWithData(values)
	option.Theme = charts.GetTheme(charts.ThemeLight).WithSeriesColors(colors)
	option.Padding = charts.NewBox(4, 12, 24, 4)
	option.LineStrokeWidth = 2
	option.Legend.Show = new(false)
	if len(c.X) > 15 {
		option.Symbol = charts.Symbol{Shape: charts.SymbolNone}
	}
	option.XAxis = charts.XAxisOption{
		Title: c.XTitle, TitleFontStyle: font, LabelFontStyle: font,
		BoundaryGap: new(len(c.X) < 2), LabelCount: labelCount(c.X),
	}
	for _, x := range c.X {
		option.XAxis.Labels = append(option.XAxis.Labels, shortNumber(x))
	}
	axis.LabelFontStyle = font
	option.YAxis = []charts.YAxisOption{axis}

	painter := charts.NewPainter(charts.PainterOptions{OutputFormat: charts.ChartOutputSVG, Width: 520, Height: 290})
	if err := painter.LineChart(option); err != nil {
		return "", fmt.Errorf("draw the chart %q: %w", c.Title, err)
	}
	svg, err := painter.Bytes()
	return template.HTML(svg), err
}

// labelCount picks labels that fall on points, and on round ones if it can. At
// 0, the library picks.
func labelCount(x []float64) int {
	gaps := len(x) - 1
	for _, round := range []bool{true, false} {
		for parts := min(gaps, 10); parts >= min(gaps, 3) && parts > 0; parts-- {
			if step := (x[gaps] - x[0]) / float64(parts); gaps%parts == 0 && (!round || Step(step, 1) == step) {
				return parts + 1
			}
		}
	}
	return 0
}

func valueAxis(c Chart, values []float64) charts.YAxisOption {
	low, high, format := min(slices.Min(values), 0), slices.Max(values), shortNumber
	if c.Share {
		format = Percent
	}
	if high <= low {
		high = low + 1
	}
	step := Step(high-low, 6)
	from, to := math.Floor(low/step), math.Ceil(high/step-1e-9)
	return charts.YAxisOption{
		Min: new(from * step), Max: new(to * step), LabelCount: int(to-from) + 1,
		ValueFormatter: func(x float64) string { return format(math.Round(x*1e9) / 1e9) },
	}
}

func shortNumber(x float64) string {
	switch size := math.Abs(x); {
	case size >= 1e6:
		return Number(x/1e6) + "M"
	case size < 1:
		return trimZeros(strconv.FormatFloat(x, 'f', 6, 64))
	}
	return Number(x)
}
