/* The parts of the inspector's Look page. */
#pragma once

#include "art/swoop-sprite-sheet.h"
#include "inspector/swoop-sections.h"

#define SWOOP_SPRITE_MEMBER(name) SWOOP_ACTOR_MEMBER (look.sprite.name)

/* A picture of the image with its grid and the frames' numbers. */
extern const SwoopControl swoop_sheet_control;

/* A picture of the frame at the playhead, on which the pivot is dragged. */
extern const SwoopControl swoop_pivot_control;

/* The project's clips, each of which opens to show its fields. */
extern const SwoopControl swoop_clip_list_control;

/* The art of the subject's actor, lent; or NULL. */
static inline const SwoopArt *
swoop_subject_art (const SwoopSubject *subject)
{
  return subject->performer ? subject->performer->art : NULL;
}

/* The actor that the inspector shows, and none of the others that are selected; NULL if it is locked. */
static inline SwoopActor *
swoop_subject_touch_actor (const SwoopSubject *subject, SwoopScene *draft)
{
  return subject->actor->label.locked ? NULL : swoop_scene_touch_actor (draft, subject->actor->label.id);
}

/* Returns FALSE if there is no frame to show. */
static inline gboolean
swoop_subject_get_frame (const SwoopSubject *subject, SwoopFrame *frame)
{
  return subject->performer != NULL &&
         swoop_sprite_get_frame (&subject->actor->look.sprite, swoop_subject_art (subject),
                                 (guint) swoop_performer_pose (subject->performer, subject->time).sheet_frame,
                                 frame);
}
