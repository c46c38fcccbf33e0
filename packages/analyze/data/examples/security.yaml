# Model-labelled. `!` marks a line of the faulty form and `=` one of its correct twin.
- path: books.py
  code: |
    +def by_author(db, request):
    +    author = request.args["author"]
    !    return db.execute("SELECT title FROM books WHERE author = '" + author + "'")
    =    return db.execute("SELECT title FROM books WHERE author = ?", [author])
- path: ping.js
  code: |
    +app.get("/ping", (req, res) => {
    !  exec("ping -c 1 " + req.query.host, (err, out) => res.json({ out }));
    =  execFile("ping", ["-c", "1", "--", req.query.host], (err, out) => res.json({ out }));
    +});
- path: files.go
  code: |
    +func Manual(w http.ResponseWriter, r *http.Request) {
    !	name := r.FormValue("name")
    =	name := filepath.Base(r.FormValue("name"))
    +	data, _ := os.ReadFile("/srv/manuals/" + name)
    +	w.Write(data)
    +}
- path: banner.ts
  code: |
    +export function greet(banner: HTMLElement) {
    +  const name = new URLSearchParams(location.search).get("name");
    !  banner.innerHTML = "Hello " + name;
    =  banner.textContent = "Hello " + name;
    +}
- path: Tokens.java
  code: |
    +class Tokens {
    +    String resetToken() {
    +        byte[] bytes = new byte[16];
    !        new Random().nextBytes(bytes);
    =        new SecureRandom().nextBytes(bytes);
    +        return HexFormat.of().formatHex(bytes);
    +    }
    +}
- path: basket.py
  code: |
    +def basket_of(request):
    +    raw = base64.b64decode(request.cookies["basket"])
    !    return pickle.loads(raw)
    =    return json.loads(raw)
- path: greet.c
  code: |
    +void remember(const char *name_from_client) {
    +    static char name[32];
    !    strcpy(name, name_from_client);
    =    snprintf(name, sizeof name, "%s", name_from_client);
    +}
- path: notes.js
  code: |
    +async function deleteNote(req, res) {
    !  await Note.deleteOne({ id: Number(req.params.id) });
    =  await Note.deleteOne({ id: Number(req.params.id), owner: req.user.id });
    +  res.sendStatus(204);
    +}
