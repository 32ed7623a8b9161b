model_sources += files(
  'swoop-ease-split.c',
  'swoop-event-edits.c',
  'swoop-event-times.c',
  'swoop-key-clip.c',
  'swoop-key-edits.c',
  'swoop-retime.c',
  'swoop-schedule.c',
  'swoop-track-edits.c',
)
