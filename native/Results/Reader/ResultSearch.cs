using System.Text.RegularExpressions;

namespace SsdBench.Reader;

/// <summary>The files and runs that a path stands for, in order of name.</summary>
/// <param name="asksForWorkbooks">As *.xlsx does. Workbooks are otherwise read only where they are named.</param>
public sealed class ResultSearch(ResultLabels labels, bool recurse, bool asksForWorkbooks)
{
    private static readonly Regex InRun = new(@"^(.+)[\\/](raw|series)([\\/]|$)", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);

    private int entries;

    /// <summary>A folder is a run, or else stands for its files and the runs in and just below its subfolders, where a fleet leaves them.</summary>
    /// <param name="isNamed">The user named the path itself, and not a pattern.</param>
    public ResultSource[] Find(string[] paths, bool isNamed) => [.. (isNamed ? paths : Sorted(paths, StringComparer.CurrentCultureIgnoreCase))
        .SelectMany(path => Directory.Exists(path) ? InFolder(path, 0) : [OfFile(path, isNamed)])];

    /// <summary>People also give the name run.json to fio's output.</summary>
    private static bool IsRun(string folder) => File.Exists(Path.Combine(folder, "run.json"))
        && (File.Exists(Path.Combine(folder, "measurements.jsonl")) || !ResultFile.Read(Path.Combine(folder, "run.json"), null).IsRecognized);

    /// <summary>Whether a file holds a run's rows, whatever became of the run.json beside it.</summary>
    private static bool IsRunLog(string path)
    {
        using StreamReader? log = Path.GetFileName(path) == "measurements.jsonl" && File.Exists(path) ? File.OpenText(path) : null;
        char[] start = new char[8];
        return log?.ReadBlock(start) > 0 && new string(start) == "{\"RunId\"";
    }

    private ResultSource OfFile(string path, bool isNamed)
    {
        (string name, string folder) = (Path.GetFileName(path).ToLowerInvariant(), Path.GetDirectoryName(path)!);
        bool isPromising = Path.GetExtension(name) is ".txt" or ".csv" or ".tsv" or ".json" or ".xml" && name != "fleet.json";
        var file = new ResultSource(path, labels, IsOptional: !(isNamed || asksForWorkbooks || isPromising));
        return IsRun(folder) switch
        {
            true when name is "run.json" or "measurements.jsonl" => new(folder, labels, IsRun: true),
            true => name.StartsWith("report.", StringComparison.Ordinal) ? file with { PartOf = folder } : file with { IsOptional = true },
            _ when IsRunLog(path) => new(folder, labels, IsRun: true),
            _ => InRun.Match(folder).Groups[1].Value is not "" and var run && IsRun(run) ? file with { PartOf = run } : file,
        };
    }

    private ResultSource[] InFolder(string folder, int depth)
    {
        if (IsRun(folder))
        {
            return [new(folder, labels, IsRun: true)];
        }

        // Hidden and system entries are left out, as Get-ChildItem leaves them out. A link can lead in a circle, or to results that were found already.
        var options = new EnumerationOptions { IgnoreInaccessible = depth > 0 };
        string[] files = depth == 0 || recurse ? Sorted(Directory.EnumerateFiles(folder, "*", options), StringComparer.OrdinalIgnoreCase) : [];
        string[] folders = depth < 2 || recurse ? Sorted(Directory.EnumerateDirectories(folder, "*", options), StringComparer.OrdinalIgnoreCase) : [];
        return [.. files.Select(file => OfFile(file, isNamed: false)),
            .. folders.Where(inner => new DirectoryInfo(inner).LinkTarget is null).SelectMany(inner => InFolder(inner, depth + 1))];
    }

    private string[] Sorted(IEnumerable<string> paths, StringComparer order)
    {
        string[] taken = [.. paths.Take(InputLimits.FolderEntries + 1 - entries).Order(order)];
        InputLimits.Check(entries += taken.Length, InputLimits.FolderEntries, "files and folders", "Give a folder further down, or a narrower wildcard.");
        return taken;
    }
}
