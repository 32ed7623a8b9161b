// Stand-ins for the Unity types that the package uses, with the signatures that Unity 2021.3 and 6.3 give them. They test
// the package's sums and its syntax, not Unity. What only a test may do is in StandIn.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public static class StandIn
    {
        public static List<string> Errors { get; } = new List<string>();
        public static bool IsEditor { get; set; } = true;
        public static float DeltaTime { get; set; }
        public static float UnscaledTime { get; set; }

        public static void SetText(TextAsset asset, string text) => asset.text = text;

        public static void Destroy(Object target) => target.Destroyed = true;

        public static T Add<T>(Component beside) where T : Component, new()
        {
            var added = new T();
            beside.Siblings.Add(added);
            return added;
        }
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
    }

    public struct Quaternion
    {
        public Vector3 eulerAngles { get; set; }
        public static Quaternion Euler(float x, float y, float z) => new Quaternion { eulerAngles = new Vector3(x, y, z) };
    }

    public struct Color
    {
        public float r, g, b, a;
        public Color(float r, float g, float b, float a) { this.r = r; this.g = g; this.b = b; this.a = a; }
    }

    /// <summary>One that has been destroyed equals null, but only by these operators.</summary>
    public class Object
    {
        internal bool Destroyed;

        public string name { get; set; } = "";

        public static bool operator ==(Object x, Object y) => ReferenceEquals(Living(x), Living(y));
        public static bool operator !=(Object x, Object y) => !(x == y);
        public override bool Equals(object obj) => this == obj as Object;
        public override int GetHashCode() => base.GetHashCode();

        static Object Living(Object target) => target is { Destroyed: false } ? target : null;
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public class TextAsset : Object
    {
        string contents;

        public TextAsset(string text) { contents = text; }

        public string text
        {
            get => Destroyed ? throw new InvalidOperationException("The asset has been destroyed") : contents;
            internal set => contents = value;
        }
    }

    public sealed class Sprite : Object { }

    // Unity has a class of this name too, which must not confuse the package.
    public class Motion : Object { }

    public class Component : Object
    {
        internal readonly List<Component> Siblings = new List<Component>();
        Transform own;

        public Transform transform => own ??= new Transform();

        public bool TryGetComponent<T>(out T component)
        {
            component = Siblings.OfType<T>().FirstOrDefault();
            return component != null;
        }
    }

    /// <summary>Its conversions leave rotation out.</summary>
    public class Transform : Component
    {
        public Vector3 localPosition { get; set; }
        public Quaternion localRotation { get; set; }
        public Vector3 localScale { get; set; } = new Vector3(1, 1, 1);
        public Transform parent { get; set; }
        public Vector3 position => parent == null ? localPosition : parent.TransformPoint(localPosition);

        public Vector3 TransformPoint(Vector3 position)
        {
            Vector3 at = localPosition, size = localScale;
            var above = new Vector3(at.x + position.x * size.x, at.y + position.y * size.y, at.z + position.z * size.z);
            return parent == null ? above : parent.TransformPoint(above);
        }

        public Vector3 InverseTransformPoint(Vector3 position)
        {
            Vector3 offset = (parent == null ? position : parent.InverseTransformPoint(position)) - localPosition;
            return new Vector3(offset.x / localScale.x, offset.y / localScale.y, offset.z / localScale.z);
        }
    }

    public class Behaviour : Component { }

    public class MonoBehaviour : Behaviour { }

    public class Renderer : Component
    {
        public bool enabled { get; set; } = true;
        public int sortingOrder { get; set; }
    }

    public sealed class SpriteRenderer : Renderer
    {
        public Color color { get; set; } = new Color(1, 1, 1, 1);
        public Sprite sprite { get; set; }
    }

    public sealed class Camera : Behaviour
    {
        public bool orthographic { get; set; }
        public float orthographicSize { get; set; }
        public float fieldOfView { get; set; }
    }

    public static class Application
    {
        public static bool isEditor => StandIn.IsEditor;
    }

    public static class Time
    {
        public static float deltaTime => StandIn.DeltaTime;
        public static float unscaledTime => StandIn.UnscaledTime;
    }

    public static class Debug
    {
        public static void Log(object message) => Console.WriteLine(message);
        public static void LogError(object message, Object context) => StandIn.Errors.Add(message.ToString());
    }

    public enum RuntimeInitializeLoadType { AfterSceneLoad, BeforeSceneLoad, AfterAssembliesLoaded, BeforeSplashScreen, SubsystemRegistration }

    [AttributeUsage(AttributeTargets.Method)]
    public class RuntimeInitializeOnLoadMethodAttribute : Attribute
    {
        public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType) { this.loadType = loadType; }

        public RuntimeInitializeLoadType loadType { get; }
    }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class AddComponentMenu : Attribute
    {
        public AddComponentMenu(string menuName) { }
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class HideInInspector : Attribute { }

    [AttributeUsage(AttributeTargets.Field)]
    public class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip) { }
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class MinAttribute : Attribute
    {
        public MinAttribute(float min) { }
    }
}
