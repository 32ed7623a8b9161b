/* What the inspector is about: of each kind of thing, the one that the selection names last. */
#pragma once

#include "swoop-editor.h"

/* Any of the things may be NULL. */
typedef struct
{
  SwoopEditor *editor;
  const SwoopScene *scene;
  const SwoopSelection *selection;
  double time;           /* the playhead's */
  const SwoopPath *path; /* or the actor's, if no path is selected */
  const SwoopNode *node;
  const SwoopActor *actor;
  const SwoopTrip *trip;
  const SwoopPerformer *performer; /* as shown, so only for showing */
  const SwoopKey *key;             /* at most one of these three is set */
  const SwoopTrackKey *track_key;
  const SwoopCue *event;
  guint index; /* of that key, track key or event */
  SwoopTrackKind track;
} SwoopSubject;

SwoopSubject swoop_subject (SwoopEditor *editor, const SwoopScene *scene, const SwoopSelection *selection,
                            guint32 actor_id);

/* What a control shows. Switches and choices use the number. */
typedef struct
{
  double number;
  const char *text; /* interned */
  SwoopEase ease;
} SwoopValue;

typedef enum
{
  SWOOP_OF_NOTHING,
  SWOOP_OF_STAGE,
  SWOOP_OF_PATH,
  SWOOP_OF_NODE,
  SWOOP_OF_ACTOR,
  SWOOP_OF_KEY,
  SWOOP_OF_TRACK_KEY,
  SWOOP_OF_EVENT
} SwoopOwner;

/* A member of one of the scene's structs, as in SWOOP_ACTOR_MEMBER (wiggle.amount). */
typedef struct
{
  SwoopOwner owner;
  gsize offset;
  char type; /* d for a double, s for a string, and i for a boolean, a count or an enumeration */
} SwoopMember;

/* clang-format off */
#define SWOOP_MEMBER(owner, Type, name) \
  { owner, offsetof (Type, name), \
    _Generic (((Type *) 0)->name, double: 'd', const char *: 's', int: 'i', unsigned: 'i') }
/* clang-format on */
#define SWOOP_STAGE_MEMBER(name) SWOOP_MEMBER (SWOOP_OF_STAGE, SwoopStage, name)
#define SWOOP_PATH_MEMBER(name) SWOOP_MEMBER (SWOOP_OF_PATH, SwoopPath, name)
#define SWOOP_NODE_MEMBER(name) SWOOP_MEMBER (SWOOP_OF_NODE, SwoopNode, name)
#define SWOOP_ACTOR_MEMBER(name) SWOOP_MEMBER (SWOOP_OF_ACTOR, SwoopActor, name)
#define SWOOP_KEY_MEMBER(name) SWOOP_MEMBER (SWOOP_OF_KEY, SwoopKey, name)
#define SWOOP_TRACK_KEY_MEMBER(name) SWOOP_MEMBER (SWOOP_OF_TRACK_KEY, SwoopTrackKey, name)
#define SWOOP_EVENT_MEMBER(name) SWOOP_MEMBER (SWOOP_OF_EVENT, SwoopCue, name)

SwoopValue swoop_member_get (SwoopMember member, const SwoopSubject *subject);

/* Sets it in each thing that swoop_subject_touch() gives. */
void swoop_member_set (SwoopMember member, SwoopScene *draft, const SwoopSubject *subject, SwoopValue value);

/* Touches and lends every selected thing of a kind, or else the subject's own. Locked ones are left out. */
GPtrArray *swoop_subject_touch (const SwoopSubject *subject, SwoopScene *draft, SwoopOwner owner);

/* For a section's or a row's `applies`. */
gboolean swoop_subject_has_actor (const SwoopSubject *subject);
gboolean swoop_subject_travels (const SwoopSubject *subject); /* has an actor with a path */
