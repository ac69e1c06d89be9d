"""For a course: marking homework, printed sheets, handouts, and running students' own programs."""
