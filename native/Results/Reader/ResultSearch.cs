namespace SsdBench.Reader;

/// <summary>The files and runs that a folder or a wildcard stands for, in order of name.</summary>
public sealed class ResultSearch(bool recurse)
{
    private int entries;

    public List<Entry> Found { get; } = [];

    /// <summary>People also give the name run.json to fio's output.</summary>
    public static bool IsRun(string folder) => File.Exists(Path.Combine(folder, "run.json"))
        && (File.Exists(Path.Combine(folder, "measurements.jsonl")) || !ResultFile.Read(Path.Combine(folder, "run.json"), null).IsRecognized);

    /// <summary>Whether a file holds a run's rows, whatever became of the run.json beside it.</summary>
    public static bool IsRunLog(string path)
    {
        using StreamReader? log = Path.GetFileName(path) == "measurements.jsonl" && File.Exists(path) ? File.OpenText(path) : null;
        char[] start = new char[8];
        return log?.ReadBlock(start) > 0 && new string(start) == "{\"RunId\"";
    }

    /// <summary>A run, or else the folder's files and the runs in and just below its subfolders, where a fleet leaves them.</summary>
    public void AddFolder(string folder) => AddFolder(folder, 0);

    public void AddMatches(string[] paths)
    {
        foreach (string path in Sorted(paths, StringComparer.CurrentCultureIgnoreCase))
        {
            if (Directory.Exists(path))
            {
                AddFolder(path);
            }
            else
            {
                Found.Add(new(path, IsRun: false));
            }
        }
    }

    private void AddFolder(string folder, int depth)
    {
        if (IsRun(folder))
        {
            Found.Add(new(folder, IsRun: true));
        }
        else if (depth < 2 || recurse)
        {
            // Hidden and system entries are left out, as Get-ChildItem leaves them out.
            var options = new EnumerationOptions { IgnoreInaccessible = depth > 0 };
            IEnumerable<string> files = depth == 0 || recurse ? Directory.EnumerateFiles(folder, "*", options) : [];
            Found.AddRange(Sorted(files, StringComparer.OrdinalIgnoreCase).Select(file => new Entry(file, IsRun: false)));

            // A link can lead in a circle, or to results that were found already.
            foreach (string inner in Sorted(Directory.EnumerateDirectories(folder, "*", options), StringComparer.OrdinalIgnoreCase)
                .Where(inner => new DirectoryInfo(inner).LinkTarget is null))
            {
                AddFolder(inner, depth + 1);
            }
        }
    }

    private string[] Sorted(IEnumerable<string> paths, StringComparer order)
    {
        string[] taken = [.. paths.Take(InputLimits.FolderEntries + 1 - entries)];
        InputLimits.Check(entries += taken.Length, InputLimits.FolderEntries, "files and folders", "Give a folder further down, or a narrower wildcard.");
        Array.Sort(taken, order);
        return taken;
    }

    public sealed record Entry(string Path, bool IsRun);
}
