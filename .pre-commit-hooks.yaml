- id: repolore-check
  name: repolore check
  description: Checks the context files against the code.
  entry: repolore check
  language: system
  pass_filenames: false
  always_run: true
