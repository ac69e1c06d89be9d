"""What every scene stands on: the stack, the shell, requests, frames, and starting a run."""
