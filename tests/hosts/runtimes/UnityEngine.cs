// Stand-ins for the Unity types that SwoopFollower uses. They test its sums and its syntax, not Unity.
namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
    }

    public struct Quaternion
    {
        public Vector3 eulerAngles;
        public static Quaternion Euler(float x, float y, float z) => new Quaternion { eulerAngles = new Vector3(x, y, z) };
    }

    public struct Color
    {
        public float r, g, b, a;
        public Color(float r, float g, float b, float a) { this.r = r; this.g = g; this.b = b; this.a = a; }
    }

    public class Transform
    {
        public Vector3 localPosition { get; set; }
        public Quaternion localRotation { get; set; }
        public Vector3 localScale { get; set; }
    }

    public class SpriteRenderer
    {
        public bool enabled { get; set; }
        public Color color { get; set; }
    }

    // Unity has a class of this name too, which must not confuse the component.
    public class Motion { }

    public class TextAsset
    {
        public string text { get; set; }
    }

    public class MonoBehaviour
    {
        readonly object sprite = new SpriteRenderer();
        public Transform transform { get; } = new Transform();
        public T GetComponent<T>() => (T)sprite;
    }

    public static class Application
    {
        public static bool isEditor => true;
    }

    public static class Time
    {
        public static float deltaTime { get; set; }
        public static float unscaledTime { get; set; }
    }
}
