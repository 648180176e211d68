package play

// Streak follows runs of solved dailies, by day number.
type Streak struct {
	Solved  int `json:"solved,omitempty"`  // the latest day solved
	Length  int `json:"length,omitempty"`  // of the run that ends there
	Earlier int `json:"earlier,omitempty"` // of a run that ended just one day short of that one
	Failed  int `json:"failed,omitempty"`  // the latest day lost
	Best    int `json:"best,omitempty"`

	PriorSolved int `json:"prior_solved,omitempty"`
	PriorLength int `json:"prior_length,omitempty"`
}

// On returns the length of the streak as it stands on a day. A streak lives
// until that day's daily is lost or missed.
func (s Streak) On(day int) int {
	if s.Solved == day || s.Solved == day-1 && s.Failed != day {
		return s.Length
	}
	return 0
}

// after counts a daily. In the hour after midnight yesterday's can end later
// than today's, and then joins the runs on either side of it.
func (s Streak) after(day int, solved bool) Streak {
	switch {
	case !solved:
		s.Failed = max(s.Failed, day)
	case day == s.Solved+1:
		s.Solved, s.Length = day, s.Length+1
	case day == s.Solved+2:
		s.Solved, s.Length, s.Earlier = day, 1, s.Length
	case day > s.Solved:
		s.Solved, s.Length, s.Earlier = day, 1, 0
	case day == s.Solved-s.Length:
		s.Length, s.Earlier = s.Length+1+s.Earlier, 0
	}
	s.Best = max(s.Best, s.Length)
	return s
}
