namespace SsdBench;

internal static class DictionaryExtensions
{
    /// <summary>The value of a key, which is made and kept when it is first asked for.</summary>
    public static TValue GetOrAdd<TKey, TValue>(this Dictionary<TKey, TValue> known, TKey key, Func<TKey, TValue> make) where TKey : notnull =>
        known.TryGetValue(key, out TValue? value) ? value : known[key] = make(key);
}
