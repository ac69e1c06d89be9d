"""A host for programs written for the mms micromouse simulator. Only `host` touches a process."""
