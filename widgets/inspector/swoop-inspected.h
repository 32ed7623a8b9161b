/* One thing that the inspector is about, such as an actor or one of its keys. */
#pragma once

#include "widgets/common/swoop-editor.h"

/* Any of the pointers into the scene may be NULL. */
typedef struct
{
  SwoopEditor *editor;
  const SwoopScene *scene;
  const SwoopSelection *selection;
  double time;           /* the playhead's */
  const SwoopPath *path; /* the one in question, or the node's or the actor's */
  const SwoopNode *node;
  const SwoopActor *actor;
  const SwoopTrip *trip;
  const SwoopPreviewActor *previewed; /* as shown, so only for showing */
  const SwoopKey *key;                /* at most one of these three is set */
  const SwoopTrackKey *track_key;
  const SwoopCue *event;
  guint index; /* of that key, track key or event, or of the node */
  SwoopTrackKind track;
  const SwoopItemInfo *item; /* for an item that is neither a path nor an actor */
  SwoopItemKind kind;        /* of that */
} SwoopInspected;

/* The selection as a whole, with no path, actor or part of one. */
SwoopInspected swoop_inspected (SwoopEditor *editor, const SwoopScene *scene,
                                const SwoopSelection *selection);

/* The item info of the thing's actor, or else of its path or its item; NULL if it has none. */
const SwoopItemInfo *swoop_inspected_info (const SwoopInspected *inspected);
gboolean swoop_inspected_is_locked (const SwoopInspected *inspected);

/* The thing's item, or its part of one, for a selection. */
SwoopItem swoop_inspected_item (const SwoopInspected *inspected);

/* Lend the draft's own copy of the thing's actor or path, made once however many things share it. */
SwoopActor *swoop_inspected_touch_actor (const SwoopInspected *inspected, SwoopScene *draft);
SwoopPath *swoop_inspected_touch_path (const SwoopInspected *inspected, SwoopScene *draft);

/* What a control shows or sets. Switches and choices use the number. */
typedef struct
{
  double number;
  const char *text; /* interned */
  SwoopEase ease;
  SwoopVec point;
  gboolean mixed;        /* shown: the things differ */
  gboolean relative;     /* set: the number is added to each thing's own */
  double growth;         /* set, if relative: each thing's own first grows by this share of itself */
  gboolean if_different; /* set: a thing that has the value already is left alone */
  const char *replaced;  /* set: the mixed text that `text` is an edit of */
} SwoopValue;

typedef enum
{
  SWOOP_OF_NOTHING,
  SWOOP_OF_STAGE,
  SWOOP_OF_BACKDROP,
  SWOOP_OF_PATH,
  SWOOP_OF_NODE,
  SWOOP_OF_ACTOR,
  SWOOP_OF_KEY,
  SWOOP_OF_TRACK_KEY,
  SWOOP_OF_EVENT,
  SWOOP_OF_GROUP,
  SWOOP_OF_INSTANCE,
  SWOOP_OF_MARKER,
  SWOOP_OF_CLIP, /* never inspected by itself, so its rows need `get` and `set` */
  SWOOP_N_OWNERS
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
#define SWOOP_BACKDROP_MEMBER(name) SWOOP_MEMBER (SWOOP_OF_BACKDROP, SwoopBackdrop, name)
#define SWOOP_PATH_MEMBER(name) SWOOP_MEMBER (SWOOP_OF_PATH, SwoopPath, name)
#define SWOOP_NODE_MEMBER(name) SWOOP_MEMBER (SWOOP_OF_NODE, SwoopNode, name)
#define SWOOP_ACTOR_MEMBER(name) SWOOP_MEMBER (SWOOP_OF_ACTOR, SwoopActor, name)
#define SWOOP_KEY_MEMBER(name) SWOOP_MEMBER (SWOOP_OF_KEY, SwoopKey, name)
#define SWOOP_TRACK_KEY_MEMBER(name) SWOOP_MEMBER (SWOOP_OF_TRACK_KEY, SwoopTrackKey, name)
#define SWOOP_EVENT_MEMBER(name) SWOOP_MEMBER (SWOOP_OF_EVENT, SwoopCue, name)
#define SWOOP_GROUP_MEMBER(name) SWOOP_MEMBER (SWOOP_OF_GROUP, SwoopGroup, name)
#define SWOOP_INSTANCE_MEMBER(name) SWOOP_MEMBER (SWOOP_OF_INSTANCE, SwoopInstance, name)
#define SWOOP_MARKER_MEMBER(name) SWOOP_MEMBER (SWOOP_OF_MARKER, SwoopMarker, name)

/* In the struct @owner. */
SwoopValue swoop_member_read (SwoopMember member, gconstpointer owner);
void swoop_member_write (SwoopMember member, gpointer owner, SwoopValue value);

/* In the inspected thing. */
SwoopValue swoop_member_get (SwoopMember member, const SwoopInspected *inspected);
void swoop_member_set (SwoopMember member, SwoopScene *draft, const SwoopInspected *inspected,
                       SwoopValue value);

/* Lend one of the thing's structs: as it is inspected, or NULL; and the draft's own copy. */
gconstpointer swoop_inspected_get (const SwoopInspected *inspected, SwoopOwner owner);
gpointer swoop_inspected_touch (const SwoopInspected *inspected, SwoopScene *draft, SwoopOwner owner);

/* For a section's or a row's `applies`. */
gboolean swoop_inspected_has_actor (const SwoopInspected *inspected);
gboolean swoop_inspected_is_owner (const SwoopInspected *inspected); /* has one that is no later move */
gboolean swoop_inspected_travels (const SwoopInspected *inspected);  /* has an actor with a path */

/* Whether it has an actor that goes somewhere, and so can face and walk that way: along a path, or after a
 * leader. */
gboolean swoop_inspected_goes (const SwoopInspected *inspected);
