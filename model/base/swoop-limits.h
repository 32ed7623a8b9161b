/* What a project may hold. docs/limits.md lists these for users. */
#pragma once

#define SWOOP_MAX_FILE_MEGABYTES 64
#define SWOOP_MAX_FILE_SIZE ((gsize) SWOOP_MAX_FILE_MEGABYTES * 1000 * 1000)
#define SWOOP_MAX_NAME_LENGTH 200
#define SWOOP_MAX_NODES 100000 /* in one path */
#define SWOOP_MAX_KEYS 100000  /* in one actor or track */
#define SWOOP_MAX_COORDINATE 1e6
#define SWOOP_MAX_SECONDS 86400.0
#define SWOOP_MIN_SPEED 1e-3
#define SWOOP_MAX_SPEED 1e6
#define SWOOP_MAX_FPS 1000.0
#define SWOOP_MAX_EASE_REACH 100.0 /* how far a Bézier ease's handles may overshoot */
#define SWOOP_MAX_PLACE 200000.0   /* segments travelled, laps included */
#define SWOOP_MAX_ANGLE 1e6        /* degrees, or degrees a second */
#define SWOOP_MAX_COPIES 100000    /* of one actor, before mirroring */
#define SWOOP_MAX_SCENE_COPIES 500000
#define SWOOP_MAX_GROUPS 10000
#define SWOOP_MAX_INSTANCES 10000
#define SWOOP_MAX_MARKERS 10000
#define SWOOP_MAX_GROUP_DEPTH 32 /* of groups in groups, counting on through instances into their sources */
#define SWOOP_MAX_REPEATED_ITEMS 100000   /* that all the instances make */
#define SWOOP_MAX_REPEATED_MEGABYTES 2000 /* of those, as swoop_item_measure() counts */
#define SWOOP_MIN_TEMPO 1.0
#define SWOOP_MAX_TEMPO 1000.0
#define SWOOP_MAX_SLOTS 10000
#define SWOOP_MAX_EVENTS 10000       /* written in one actor */
#define SWOOP_MAX_FIRINGS 100000     /* in one actor's intro and cycle */
#define SWOOP_MIN_EVENT_SPACING 0.01 /* pixels */
#define SWOOP_MIN_EVENT_SECONDS 0.001
#define SWOOP_MAX_MOVES 1000 /* of one actor, besides its first */
#define SWOOP_MAX_TIMES 100000
#define SWOOP_MIN_ACCELERATION 1e-3 /* cornering too */
#define SWOOP_MAX_ACCELERATION 1e9
#define SWOOP_MAX_HOLDS 1000
#define SWOOP_MAX_PARENT_DEPTH 16
#define SWOOP_MAX_READS 10000 /* the poses that one pose depends on, as in the runtimes */
#define SWOOP_MAX_LEVEL 32    /* actors in a chain of parents, aims and targets */
#define SWOOP_MAX_EMIT_DEPTH 4
#define SWOOP_MAX_EMIT_COUNT 100000 /* in one volley, at one speed */
#define SWOOP_MAX_VOLLEYS 100000
#define SWOOP_MAX_EMIT_SPEEDS 64
#define SWOOP_MIN_EMIT_SPEED 0.001
#define SWOOP_MAX_EMIT_SPEED 1000.0
#define SWOOP_MAX_SPEED_JITTER 0.99
#define SWOOP_MAX_ALIVE_PARTICLES 2000000
#define SWOOP_MIN_WIGGLE_FREQUENCY 0.01
#define SWOOP_MAX_WIGGLE_FREQUENCY 100.0
#define SWOOP_PIECES_PER_ENTRY 2000 /* see model/timing/swoop-budget.h */
#define SWOOP_MAX_PIECES 2000000    /* in the allowance of one path or actor */
#define SWOOP_RESERVE_PIECES 300000
#define SWOOP_MAX_MOTION_MEGABYTES 2000
#define SWOOP_MAX_TARGETS 64
#define SWOOP_MAX_PATH_BYTES 1024 /* of a target's file */
#define SWOOP_MAX_EXPORT_MEGABYTES 2000
#define SWOOP_MAX_PATH_POINTS 2000000 /* of one path in an export */
#define SWOOP_MAX_EXPORT_POINTS 20000000
#define SWOOP_MAX_CSV_ROWS 10000000
#define SWOOP_MAX_BAKED_COPIES 10000 /* in a format that holds keys */
#define SWOOP_MAX_BAKED_PARTICLES 1000
#define SWOOP_MAX_BAKED_PARTICLE_FRAMES 300000 /* their lives added up */
#define SWOOP_MAX_BAKED_KEYS 2000000
#define SWOOP_MAX_BAKED_BACKDROP_MEGAPIXELS 32
#define SWOOP_MAX_BAKED_EVENTS 100000
#define SWOOP_MAX_RENDERED_FRAMES 36000
#define SWOOP_MAX_RENDERED_SIDE 8192
#define SWOOP_MAX_RENDERED_GIGAPIXELS 40 /* in all of the frames */

#define SWOOP_MAX_NESTING 256
#define SWOOP_MAX_JSON_OBJECTS 100000 /* in one list */
#define SWOOP_MAX_JSON_VALUES 4000000
#define SWOOP_MAX_XML_ELEMENTS 200000
#define SWOOP_MAX_XML_ATTRIBUTES 500000 /* also the properties in a Godot file */
#define SWOOP_MAX_IMPORT_MEGABYTES 32
#define SWOOP_MAX_IMPORT_PATHS 10000
#define SWOOP_MAX_IMPORT_NODES 250000
#define SWOOP_MAX_USED_ELEMENTS 250000 /* copies made by an SVG's `use` */
#define SWOOP_MAX_USED_MEGABYTES 16    /* of those, and of the properties of Tiled objects */
#define SWOOP_MAX_STYLE_SELECTORS 100000
#define SWOOP_MAX_STYLE_STEPS 20000000 /* to read and match a style sheet */
#define SWOOP_MAX_GODOT_FILES 10000    /* that a scene refers to */
#define SWOOP_MAX_GODOT_MEGABYTES 64   /* of those files, and of the nodes of all instances */
#define SWOOP_MAX_GODOT_NODES 250000
#define SWOOP_MAX_GODOT_DEPTH 64 /* of scenes in scenes, and of brackets in metadata */
#define SWOOP_MAX_METADATA_MEGABYTES 2
#define SWOOP_MAX_TABLE_LINES 250000
#define SWOOP_MAX_TABLE_CELLS 4000000
#define SWOOP_MAX_TABLE_COLUMNS 1000
#define SWOOP_MAX_MAP_MEGABYTES 256 /* of all the files that a Tiled map refers to */
#define SWOOP_MAX_MAP_FILES 10000
#define SWOOP_MAX_MAP_DECALS 1000000 /* tile objects, LDtk's tiles, and runs of its IntGrid cells */
#define SWOOP_MAX_WORLD_MAPS 5000    /* or LDtk's levels */
#define SWOOP_MAX_WORLD_LAYERS 50000
#define SWOOP_MAX_WORLD_PATTERNS 100
#define SWOOP_MAX_LDTK_VALUES 1000       /* of an IntGrid layer, that have a colour */
#define SWOOP_MAX_GAMEMAKER_SPEED 100000 /* per cent */
#define SWOOP_MAX_MAP_LAYERS 1000
#define SWOOP_MAX_MAP_TILES 100000 /* different ones */
#define SWOOP_MAX_MAP_OVERDRAW 200 /* how many times over a part of a map is painted */
#define SWOOP_MIN_BACKDROP_SCALE 0.001
#define SWOOP_MAX_BACKDROP_SCALE 1000.0
#define SWOOP_MAX_MAP_CELLS 25000000 /* in all its layers */

#define SWOOP_MAX_IMAGE_SIDE 16384
#define SWOOP_MAX_IMAGE_MEGAPIXELS 70
#define SWOOP_MAX_ATLAS_IMAGES 64
#define SWOOP_MAX_ATLAS_MEGAPIXELS 280
#define SWOOP_MAX_FRAMES 16384 /* in one sheet */
#define SWOOP_MAX_CLIPS 4096   /* in one sheet */
#define SWOOP_MAX_SHEET_LAYERS 1024
#define SWOOP_MAX_SHEET_GROUP_DEPTH 32
#define SWOOP_MAX_PAINTED_MEGAPIXELS 1000 /* to put together the frames of one file */
#define SWOOP_MAX_SHEET_FILES 4096        /* that a SpriteFrames refers to */
#define SWOOP_MAX_SHEET_MEGABYTES 256     /* of those */
#define SWOOP_MAX_FRAME_TRIANGLES 4096
#define SWOOP_MIN_CLIP_FPS 0.01
#define SWOOP_MAX_PIVOT 100.0 /* in frames' widths and heights */

#define SWOOP_DEFAULT_TOLERANCE 0.01
#define SWOOP_MIN_TOLERANCE 1e-4
#define SWOOP_MAX_TOLERANCE 100.0
