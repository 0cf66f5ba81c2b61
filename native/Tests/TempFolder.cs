using System.Text;

namespace SsdBench.Tests;

internal sealed class TempFolder : IDisposable
{
    public string Root { get; } = Directory.CreateTempSubdirectory("ssdbench-test-").FullName;

    public string NewPath() => Path.Combine(Root, Path.GetRandomFileName());

    /// <summary>Saves UTF-8 without a byte order mark, unless an encoding is given.</summary>
    public string Save(string text, Encoding? encoding = null)
    {
        string path = NewPath();
        File.WriteAllBytes(path, [.. encoding?.GetPreamble() ?? [], .. (encoding ?? Encoding.UTF8).GetBytes(text)]);
        return path;
    }

    /// <summary>The rest of the file is a hole, which takes no time to write.</summary>
    public string SaveLong(string start, long length)
    {
        string path = Save(start);
        using FileStream file = File.OpenWrite(path);
        file.SetLength(length);
        return path;
    }

    public void Dispose() => Directory.Delete(Root, recursive: true);
}
