"""The questions that players ask. All are exact, and all run on the equity engine."""
