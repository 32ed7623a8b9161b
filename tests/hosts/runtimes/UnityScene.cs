// Calls a SwoopFollower as Unity would, and prints what becomes of its object.
using System;
using System.IO;
using System.Reflection;
using Swoop;
using UnityEngine;

static class UnityScene
{
    static void Main()
    {
        var asset = new TextAsset { text = File.ReadAllText("before.json") };
        var follower = new SwoopFollower { motionFile = asset, actor = "walker", copy = 1, startHere = true, mirror = true };
        Transform body = follower.transform;
        var sprite = follower.GetComponent<SpriteRenderer>();
        Action<string> send = name => typeof(SwoopFollower).GetMethod(name, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(follower, null);
        Action<float> frame = seconds =>
        {
            Time.unscaledTime += Time.deltaTime = seconds;
            send("Update");
            Console.WriteLine($"at {body.localPosition.x:0.##} {body.localPosition.y:0.##} {body.localRotation.eulerAngles.z:0.##}" +
                $" {body.localScale.x} {body.localScale.y} {sprite.color.a} {sprite.enabled}");
        };
        body.localPosition = new Vector3(5, -1, 0);
        body.localScale = new Vector3(2, 2, 1);
        follower.Fired += e => Console.WriteLine($"{e.Name} {e.Copy}");
        follower.Finished += () => Console.WriteLine("finished");
        send("Start");
        frame(1.5f);
        asset.text = File.ReadAllText("after.json");
        frame(0.5f);
        frame(2);
    }
}
