"""One module for each command, named as it is typed. A name that Python reserves ends in an underscore."""
