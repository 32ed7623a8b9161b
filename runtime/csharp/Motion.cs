// Swoop's C# runtime: plays a motion exported in the binary format or as JSON. SPDX-License-Identifier: MIT
//
// Units are pixels, seconds and degrees. Y points down, 0 degrees faces +x, and positive angles turn clockwise on
// screen. Every Data is null, a bool, a double, a string, a List<object> or a Dictionary<string, object>.
#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using Swoop.Internal;
using static Swoop.Internal.Numbers;

namespace Swoop
{
    public sealed class Motion
    {
        /// <summary>The newest motion format that this runtime reads.</summary>
        public const int MotionVersion = 2;
        /// <summary>The most events that one step of a player delivers, or one call lists.</summary>
        public const int MaxStepEvents = 100000;

        static readonly string[] knownNeeds =
        {
            "holds", "moves", "timers", "parents", "shifts", "aims", "templates", "emitters", "curves/aim", "curves/tint",
        };

        Dictionary<string, Actor> actorsByName = new Dictionary<string, Actor>();
        Actor[] actors = Array.Empty<Actor>();
        MotionPath[] paths = Array.Empty<MotionPath>();
        MotionGroup[] groups = Array.Empty<MotionGroup>();
        MotionMarker[] markers = Array.Empty<MotionMarker>();

        /// <summary>From a JSON export.</summary>
        public Motion(string text) { Load(text); }

        /// <summary>From a binary export. The bytes are not kept.</summary>
        public Motion(byte[] bytes) { Load(bytes); }

        public double Width { get; private set; }
        public double Height { get; private set; }
        public double Fps { get; private set; }
        /// <summary>Of the whole scene.</summary>
        public double Duration { get; private set; }
        public IReadOnlyList<Actor> Actors => actors;
        public IReadOnlyList<MotionPath> Paths => paths;
        /// <summary>Each comes after the one that it is in.</summary>
        public IReadOnlyList<MotionGroup> Groups => groups;
        /// <summary>In order of time.</summary>
        public IReadOnlyList<MotionMarker> Markers => markers;
        internal Cast Cast { get; private set; } = new Cast();

        /// <summary>
        /// Replaces the motion while the game runs. Players keep their time, and actors, paths and groups whose names remain
        /// are updated in place. A bad file throws a SwoopException and changes nothing.
        /// </summary>
        public void Load(string text)
        {
            var json = new Json(text.Contains("\"swoop_motion\"") ? JsonParser.Parse(text) : null, "syntax");
            if (json["swoop_motion"].Value is not double)
                throw new SwoopException(ErrorCode.NotAMotion, "This is not a Swoop motion in the JSON format");
            Read(json);
        }

        /// <summary>The same from a binary export.</summary>
        public void Load(byte[] bytes) => Read(new Json(BinaryParser.Parse(bytes), "syntax"));

        internal static void CheckNeeds(Json json)
        {
            if (json["needs"].Records(need => need["name"].As<string>()).Except(knownNeeds).Any()) throw SwoopException.TooNew();
        }

        void Read(Json json)
        {
            Json version = json["swoop_motion"];
            if (version.As<double>() > MotionVersion) throw SwoopException.TooNew();
            version.Check(version.As<double>() is 1 or 2);
            CheckNeeds(json);
            Json stage = json["stage"];
            double width = stage["width"].Number(0), height = stage["height"].Number(0);
            double fps = stage["fps"].Number(double.Epsilon), duration = stage["duration"].Number(0);
            MotionPath[] freshPaths = json["paths"].List(path => new MotionPath().Read(path));
            var cast = new Cast(json, freshPaths);
            Actor[] freshActors = Array.ConvertAll(cast.Roles, role => role.Actor);
            Json groupList = json["groups"].OrEmpty();
            var earlier = new List<MotionGroup>();
            MotionGroup[] freshGroups = groupList.List(group => new MotionGroup().Read(group, freshActors, earlier));
            MotionMarker[] freshMarkers = MotionMarker.ReadAll(json["markers"]);

            // The file is sound, so it can now be read into what the game already holds.
            if (paths.Length + actors.Length + groups.Length > 0)
            {
                freshPaths = Renew(paths, freshPaths, json["paths"], path => path.Name, (path, entry) => path.Read(entry));
                cast = new Cast(json, freshPaths);
                freshActors = Array.ConvertAll(cast.Roles, Recast);
                earlier.Clear();
                freshGroups = Renew(groups, freshGroups, groupList, group => group.Name, (group, entry) => group.Read(entry, freshActors, earlier));
            }
            paths = freshPaths;
            Cast = cast;
            actors = freshActors;
            actorsByName = actors.GroupBy(actor => actor.Name).ToDictionary(named => named.Key, named => named.First());
            groups = freshGroups;
            markers = freshMarkers;
            Width = width;
            Height = height;
            Fps = fps;
            Duration = duration;
        }

        // Gives a role to the actor that the game holds under its name, if there is one.
        Actor Recast(Role role)
        {
            if (!actorsByName.Remove(role.Body.Name, out Actor? kept)) return role.Actor;
            kept.Role = role;
            role.Actor = kept;
            return kept;
        }

        static T[] Renew<T>(T[] old, T[] fresh, Json json, Func<T, string> name, Func<T, Json, T> read)
        {
            var named = old.GroupBy(name).ToDictionary(group => group.Key, group => group.First());
            var next = 0;
            return json.List(entry =>
            {
                T item = fresh[next++];
                return read(named.Remove(name(item), out T? kept) ? kept : item, entry);
            });
        }

        /// <summary>Throws if there is none.</summary>
        public Actor Actor(string name) => Found(name == null ? null : actorsByName.GetValueOrDefault(name), "actor", name);

        /// <summary>Throws if there is none.</summary>
        public MotionPath Path(string name) => Found(Array.Find(paths, path => path.Name == name), "path", name);

        /// <summary>Throws if there is none.</summary>
        public MotionGroup Group(string name) => Found(Array.Find(groups, group => group.Name == name), "group", name);

        /// <summary>The first of that name. Throws if there is none.</summary>
        public MotionMarker Marker(string name) => Found(Array.Find(markers, marker => marker.Name == name), "marker", name);

        static T Found<T>(T? item, string kind, string? name) where T : class =>
            item ?? throw new SwoopException(ErrorCode.NoSuchItem, $"The motion has no {kind} named \"{name}\"");

        /// <summary>
        /// The events of one actor, or of all with the markers, from one scene time through another, in order of time, actor
        /// and copy, or the reverse if `to` is before `from`. Throws if there are more than MaxStepEvents.
        /// </summary>
        public List<MotionEvent> ListEvents(double from, double to, Actor? actor = null) =>
            new EventSearch().List(new Scope(this, actor), null, from, to);

        /// <summary>How many such events there are, without listing them.</summary>
        public double CountEvents(double from, double to, Actor? actor = null) =>
            new EventSearch().Find(new Scope(this, actor), null, Math.Min(from, to) - Slack, Math.Max(from, to) + Slack, 1, null);
    }
}
