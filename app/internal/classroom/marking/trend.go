package marking

import "slices"

// A Trend is a habit over a run of activities.
type Trend struct {
	// Finding pools the activities that showed it.
	Finding
	// Gone says that later work had the chance to show it, and did not. After counts that work.
	Gone  bool
	After Finding
}

// Trends follows each habit through one pupil's activities, the earliest first.
// A habit is named once the latest activities together show it, however many it takes.
// It has gone once the latest together, all after it last showed, are clear of it.
func Trends(history []*Summary) (trends []Trend) {
	for habit := range Habits {
		if trend, found := follow(habit, history); found {
			trends = append(trends, trend)
		}
	}
	return trends
}

func follow(habit Habit, history []*Summary) (trend Trend, found bool) {
	// recent holds the activities since the habit was last shown, or since it went.
	var recent []count
	var shown count
	for _, summary := range history {
		now := summary.Evidence.counts[habit]
		if now.chances == 0 {
			continue
		}
		recent = append(recent, now)
		pooled, shows := now, summary.Evidence.shows(habit)
		if !shows && now.seen > 0 {
			pooled, shows = latestThat(habit.shownBy, recent)
		}
		switch {
		case shows:
			shown = shown.plus(pooled)
			trend, found, recent = Trend{Finding: shown.finding(habit)}, true, nil
		case trend.Gone:
			trend.After.Seen += now.seen
			trend.After.Chances += now.chances
		case found:
			if clean, gone := latestThat(habit.goneBy, recent); gone {
				trend.Gone, trend.After = true, clean.finding(habit)
				shown, recent = count{}, nil
			}
		}
	}
	return trend, found
}

// latestThat pools counts from the last one back, until they pass a test.
func latestThat(passes func(count) bool, counts []count) (pooled count, passed bool) {
	for _, c := range slices.Backward(counts) {
		if pooled = pooled.plus(c); passes(pooled) {
			return pooled, true
		}
	}
	return count{}, false
}
