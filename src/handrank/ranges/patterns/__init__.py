"""The notation of Omaha, stud and draw players, for hands of any size."""
