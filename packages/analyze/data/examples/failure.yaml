# Model-labelled. `!` marks a line of the faulty form and `=` one of its correct twin.
- path: label.py
  code: |
    +def version_of(text):
    +    found = re.search(r"v(\d+)", text)
    !    return found.group(1)
    =    return found.group(1) if found else None
- path: config.go
  code: |
    +func Save(path string, data []byte) error {
    +	if err := os.WriteFile(path, data, 0o600); err != nil {
    !		return nil
    =		return err
    +	}
    +	return nil
    +}
- path: people.ts
  code: |
    +export function nameOf(people: Person[], id: number) {
    +  const person = people.find((each) => each.id === id);
    !  return person.name;
    =  return person?.name;
    +}
- path: copy.c
  code: |
    +char *copy_of(const char *text) {
    +    char *copy = malloc(strlen(text) + 1);
    !    strcpy(copy, text);
    =    if (copy) strcpy(copy, text);
    +    return copy;
    +}
- path: Ledger.java
  code: |
    +class Ledger {
    +    void record(Path file, String entry) {
    +        try {
    +            Files.writeString(file, entry, APPEND);
    !        } catch (IOException e) { }
    =        } catch (IOException e) { throw new UncheckedIOException(e); }
    +    }
    +}
- path: port.rs
  code: |
    +fn port_from(user_input: &str) -> Result<u16, ParseIntError> {
    !    let port = user_input.trim().parse().unwrap();
    =    let port = user_input.trim().parse()?;
    +    Ok(port)
    +}
- path: items.js
  code: |
    +function show(req, res) {
    +  const item = items.get(req.params.id);
    !  if (!item) res.sendStatus(404);
    =  if (!item) return res.sendStatus(404);
    +  res.json({ title: item.title });
    +}
- path: score.py
  code: |
    +def pass_rate(results):
    +    passed = [result for result in results if result.ok]
    !    return len(passed) / len(results)
    =    return len(passed) / len(results) if results else 0.0
