# Model-labelled. `!` marks a line of the faulty form and `=` one of its correct twin.
- path: draft.ts
  code: |
    +export async function publish(store: Store, draft: Draft) {
    !  const saved = store.saveAsync(draft);
    =  const saved = await store.saveAsync(draft);
    +  return saved.id;
    +}
- path: hits.go
  code: |
    +func (c *Counter) Hit(key string) {
    +	c.mu.Lock()
    =	defer c.mu.Unlock()
    +	c.hits[key]++
    +}
- path: size.c
  code: |
    +int first_byte(const char *path) {
    +    FILE *file = fopen(path, "rb");
    +    if (!file) return -1;
    +    int byte = fgetc(file);
    =    fclose(file);
    +    return byte;
    +}
- path: Tickets.java
  code: |
    +class Tickets {
    +    private int next;
    +    // Called from many threads.
    !    int take() { return next++; }
    =    synchronized int take() { return next++; }
    +}
- path: mailer.py
  code: |
    +async def notify_all(users, send_async):
    +    for user in users:
    !        send_async(user.address)
    =        await send_async(user.address)
- path: pool.js
  code: |
    +async function count(pool) {
    +  const client = await pool.connect();
    !  return await client.query("SELECT count(*) FROM jobs");
    =  return await client.query("SELECT count(*) FROM jobs").finally(() => client.release());
    +}
- path: fetch.go
  code: |
    +func Body(client *http.Client, url string) ([]byte, error) {
    +	resp, err := client.Get(url)
    +	if err != nil {
    +		return nil, err
    +	}
    =	defer resp.Body.Close()
    +	return io.ReadAll(resp.Body)
    +}
- path: wallet.py
  code: |
    +def deposit(self, amount):
    +    self.lock.acquire()
    +    self.balance += amount
    =    self.lock.release()
