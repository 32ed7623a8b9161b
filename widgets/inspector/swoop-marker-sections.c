/* The sections for a marker, and for the stage's beats. */
#include "widgets/inspector/swoop-sections.h"

static const SwoopFormRow marker_rows[] = {
  { .name = "marker-name",
    .member = SWOOP_MARKER_MEMBER (info.name),
    .tip = N_ ("The name by which a game finds it") },
  { .name = "marker-color",
    .member = SWOOP_MARKER_MEMBER (info.color),
    .get = swoop_get_color_row,
    .beside = TRUE },
  { .name = "marker", SWOOP_OTHER_FIELDS (SWOOP_OF_MARKER, swoop_marker_fields) },
  { NULL },
};

const SwoopSection swoop_marker_section = { SWOOP_PAGE_MARKER, NULL, NULL, marker_rows, SWOOP_SCOPE_MARKERS };

static gboolean
has_nothing (const SwoopInspected *inspected)
{
  return inspected->selection->items->len == 0;
}

static gboolean
has_beats (const SwoopInspected *inspected)
{
  return inspected->scene->stage.beats.tempo > 0;
}

static void
set_tempo (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  if (value.number == 0)
    draft->stage.beats = (SwoopBeats){ 0 };
  else
    draft->stage.beats.tempo = fmax (value.number, SWOOP_MIN_TEMPO);
}

static const SwoopFormRow beats_rows[] = {
  { .name = "beats-tempo",
    .member = SWOOP_STAGE_MEMBER (beats.tempo),
    .max = SWOOP_MAX_TEMPO,
    .tip = N_ ("Draws beats on the timeline, for keys and markers to snap to"),
    .set = set_tempo },
  { .name = "beats", SWOOP_OTHER_FIELDS (SWOOP_OF_STAGE, swoop_beats_fields), .applies = has_beats },
  { NULL },
};

const SwoopSection swoop_beats_section = { SWOOP_PAGE_STAGE, N_ ("Beats"), has_nothing, beats_rows };
