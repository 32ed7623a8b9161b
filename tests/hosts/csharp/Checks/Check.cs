using System;
using System.Globalization;
using System.Linq;
using System.Reflection;

/// <summary>Runs the check that its argument names as CLASS.METHOD, or with none lists them.</summary>
static class Check
{
    static void Main(string[] arguments)
    {
        var checks = new[] { typeof(FollowerChecks), typeof(SceneChecks), typeof(RuntimeChecks) }
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
            .ToDictionary(method => $"{method.DeclaringType}.{method.Name}");
        if (arguments.Length == 0) Console.WriteLine(string.Join('\n', checks.Keys));
        else checks[arguments[0]].Invoke(null, null);
    }

    /// <summary>Compares `values`, with numbers to two decimals, with the words of `wanted`.</summary>
    public static void Are(string wanted, params object?[] values)
    {
        string actual = string.Join(' ', values.Select(value => value is float or double ? Round(value) : value ?? "null"));
        if (actual != wanted) throw new InvalidOperationException($"Wanted \"{wanted}\", and got \"{actual}\"");
    }

    // Adding zero takes the sign from a negative one.
    static double Round(object number) => Math.Round(Convert.ToDouble(number, CultureInfo.InvariantCulture), 2) + 0.0;
}
