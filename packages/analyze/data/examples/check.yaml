# Model-labelled. `!` marks a line of the faulty form and `=` one of its correct twin.
- path: audit.py
  requirement: Times are stored in UTC.
  code: |
    +def stamp(event):
    !    event.at = datetime.now()
    =    event.at = datetime.now(timezone.utc)
    +    return event
- path: Cart.java
  requirement: Money is never a floating-point number.
  code: |
    +class Cart {
    !    double total;
    =    BigDecimal total;
    +}
- path: signup.js
  requirement: Email addresses are never logged.
  code: |
    +function welcome(user) {
    !  log.info("signed up", user.email);
    =  log.info("signed up", user.id);
    +  queue.push(user.id);
    +}
- path: rates.py
  requirement: Every HTTP call has a timeout.
  code: |
    +def rates(url):
    !    reply = requests.get(url)
    =    reply = requests.get(url, timeout=5)
    +    return reply.json()
- path: users.go
  requirement: Users are marked as deleted, never removed from the table.
  code: |
    +func Remove(db *sql.DB, id int) error {
    !	_, err := db.Exec("DELETE FROM users WHERE id = $1", id)
    =	_, err := db.Exec("UPDATE users SET deleted = true WHERE id = $1", id)
    +	return err
    +}
- path: invoices.ts
  requirement: Every query filters by tenant.
  code: |
    +export function openInvoices(db: Db, tenant: string) {
    !  return db.invoices.findMany({ where: { paid: false } });
    =  return db.invoices.findMany({ where: { paid: false, tenant } });
    +}
- path: limit.rs
  requirement: Library code returns errors and never panics.
  code: |
    +pub fn checked(limit: u32) -> Result<u32, Error> {
    +    if limit == 0 {
    !        panic!("limit is zero");
    =        return Err(Error::ZeroLimit);
    +    }
    +    Ok(limit)
    +}
- path: routes.js
  requirement: Routes under /admin use requireAdmin.
  code: |
    +function mount(router) {
    !  router.post("/admin/reset", reset);
    =  router.post("/admin/reset", requireAdmin, reset);
    +}
