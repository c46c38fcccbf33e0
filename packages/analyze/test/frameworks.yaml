# Code as each framework is used, by file. `<-- rule` marks a warning, `<-- rule!` an error and `<-- rule?` a note.

flask_and_django.py: |
  import os as o, subprocess as sp
  from os import popen as p, system
  from subprocess import check_output as co, Popen, run
  from flask import request as rq
  import flask
  from pickle import loads as unp
  from yaml import load as yl
  from hashlib import md5 as h
  import time as t
  from requests import get as fetch
  import builtins, sqlite3, asyncio
  def a():
      o.system("du " + rq.args["d"]) <-- shell-injection!
  def b():
      p(f"du {flask.request.args.get('d')}") <-- shell-injection!
  def c():
      co("du %s" % rq.form["d"], shell=True) <-- shell-injection!
  def d():
      sp.call("du {}".format(rq.values.get("d")), shell=True) <-- shell-injection!
  def e():
      return unp(rq.get_data()) <-- unsafe-deserialization
  def f():
      return yl(rq.data) <-- unsafe-deserialization
  def g(password):
      return h(password.encode()).hexdigest() <-- weak-hash
  async def i():
      t.sleep(1) <-- blocking-in-async
  def j():
      return fetch(rq.args["u"], timeout=3) <-- request-forgery
  def k():
      return eval(rq.args["e"]) <-- code-injection!
  def l():
      return builtins.eval(rq.json["e"]) <-- code-injection!
  def m():
      __import__("os").system("du " + rq.args["d"]) <-- shell-injection!
  def n():
      sh = o.system
      sh("du " + rq.args["d"]) <-- shell-injection!
  def o2():
      import os as x
      x.system(rq.args["d"]) <-- shell-injection!
  def q():
      run(["sh", "-c", "du " + rq.args["d"]]) <-- shell-injection!
  def r():
      run(["du", rq.args["d"]])
  def s(system):
      system("du " + rq.args["d"])
  def u(db):
      db.execute(rq.args["q"]) <-- sql-injection!
  def v():
      with sqlite3.connect("a") as c:
          c.execute(rq.form["q"]) <-- sql-injection!
  def w(session):
      session.execute(text("select * from t where a = '" + rq.args["a"] + "'")) <-- sql-injection!
  def x(request):
      User.objects.extra(where=["name = '%s'" % request.GET["n"]]) <-- sql-injection!
  def y(request):
      User.objects.raw(f"SELECT * FROM u WHERE n = {request.GET.get('n')}") <-- sql-injection!
  def z(request):
      User.objects.raw("SELECT * FROM u WHERE n = %s", [request.GET.get('n')])
  def aa(cur):
      ids = rq.json["ids"]
      cur.execute("DELETE FROM t WHERE id IN (%s)" % ",".join(["%s"] * len(ids)), ids)
      cur.execute("DELETE FROM t WHERE id IN ({})".format(", ".join("?" * len(ids))), ids)
      cur.execute(f"DELETE FROM t WHERE id IN ({','.join(f':p{i}' for i in range(len(ids)))})", ids)
      cur.execute(f"DELETE FROM t WHERE id IN ({','.join(f'${i + 1}' for i, _ in enumerate(ids))})", ids)
      cur.execute(f"DELETE FROM t WHERE id IN ({','.join(str(int(i)) for i in ids)})")
      cur.execute(f"DELETE FROM t WHERE id IN ({','.join(map(lambda _: '?', ids))})", ids)
      cur.execute(f"DELETE FROM t WHERE id IN ({','.join(['?' for _ in ids])})", ids)
      cur.execute(f"DELETE FROM t WHERE id IN ({','.join(ids)})") <-- sql-injection!
      cur.execute(f"DELETE FROM t WHERE id IN ({','.join(str(i) for i in ids)})") <-- sql-injection!
      cur.execute(f"DELETE FROM t WHERE id IN ({','.join(map(str, ids))})") <-- sql-injection!
  def ac():
      return flask.redirect(rq.args.get("next")) <-- open-redirect
  def ad(cur):
      n = int(rq.args["n"])
      cur.execute(f"SELECT * FROM t LIMIT {n}")
      m = rq.args.get("m", type=int)
      cur.execute(f"SELECT * FROM t LIMIT {m}")
      d = "ASC" if rq.args.get("d") == "asc" else "DESC"
      cur.execute(f"SELECT * FROM t ORDER BY a {d}")
      c = COLS.get(rq.args["c"], "id")
      cur.execute(f"SELECT * FROM t ORDER BY {c}")

star_imports.py: |
  from os import *
  from random import *
  import random as rnd
  from time import sleep as nap
  import urllib.request as ur
  from urllib import request as urq
  from flask import request
  def a():
      system("du " + request.args["d"]) <-- shell-injection!
  def make_token():
      return rnd.randint(0, 999999) <-- weak-random
  async def w():
      nap(1) <-- blocking-in-async
  def f():
      return ur.urlopen(request.args["u"], timeout=1) <-- request-forgery
  def g():
      return urq.urlopen(request.args["u"], timeout=1) <-- request-forgery
  def h():
      s = requests.Session()
      return s.get(request.args["u"], timeout=1) <-- request-forgery

look_alikes.py: |
  from asyncio import sleep
  from secrets import choice
  from json import loads
  from ast import literal_eval as eval
  from flask import request
  async def w():
      await sleep(1)
  def token():
      return choice("abc")
  def f():
      return loads(request.data), eval(request.data)
  def g(requests, os, time):
      requests.get("a"); os.system("a" + request.data)
  async def h(time):
      time.sleep(1)
  def i():
      for requests in groups:
          requests.get(1)

fastapi_app.py: |
  from fastapi import FastAPI, Query, Body
  import subprocess, os
  class Item(BaseModel):
      name: str
  app = FastAPI()
  @app.get("/a")
  def a(name: str):
      subprocess.run(f"du {name}", shell=True) <-- shell-injection!
  @app.get("/b")
  def b(name: str = Query(...)):
      os.system(f"du {name}") <-- shell-injection!
  @app.post("/c")
  async def c(item: Item, db=Depends(get_db)):
      await db.execute(f"SELECT * FROM t WHERE n = '{item.name}'") <-- sql-injection!
  @app.get("/d")
  def d(name: Annotated[str, Query()]):
      os.system(f"du {name}") <-- shell-injection!
  @app.get("/e")
  def e(n: int):
      os.system(f"du {n}")

express.js: |
  import * as cp from "child_process";
  import proc from "node:child_process";
  const { exec: run, execSync } = require("child_process");
  const ex = require("child_process").exec;
  import { promisify as pf } from "util";
  import { readFile as rf } from "node:fs/promises";
  import vm from "vm";
  const aexec = pf(run);
  app.get("/a", (req, res) => {
    cp.exec("du " + req.query.d); <-- shell-injection!
    proc.execSync(`du ${req.params.d}`); <-- shell-injection!
    run(req.body.cmd); <-- shell-injection!
    ex("du " + req.query["d"]); <-- shell-injection!
    aexec("du " + req.query.d); <-- shell-injection!
    cp?.exec("du " + req.query?.d); <-- shell-injection!
    rf(req.query.f); <-- path-traversal
    eval(req.body.code); <-- code-injection!
    new Function(req.body.code)(); <-- code-injection!
    vm.runInNewContext(req.body.code); <-- code-injection!
    globalThis.eval(req.body.code); <-- code-injection!
    cp.execFile("du", [req.query.d]);
    /a/.exec(req.query.d);
  });
  export async function b(req) {
    const { exec } = await import("node:child_process");
    exec("du " + req.query.d); <-- shell-injection!
  }
  export async function c(req) {
    (await import("child_process")).execSync("du " + req.query.d); <-- shell-injection!
  }
  export function d({ query }, res) {
    db.query("SELECT * FROM t WHERE a = " + query.a); <-- sql-injection!
  }
  export function e(req, exec) { exec("du " + req.query.d); }
  export async function POST(request) {
    const { name } = await request.json();
    await db.query(`SELECT * FROM t WHERE a = '${name}'`); <-- sql-injection!
  }
  export async function GET(request) {
    const { searchParams } = new URL(request.url);
    execSync("du " + searchParams.get("d")); <-- shell-injection!
  }

orms.ts: |
  export async function f(req: any, prisma: any, knex: any, sequelize: any, repo: any, db: any, em: any) {
    await prisma.$queryRawUnsafe(`SELECT * FROM a WHERE b = '${req.query.b}'`); <-- sql-injection!
    await prisma.$queryRawUnsafe("SELECT * FROM a WHERE b = $1", req.query.b);
    await prisma.$executeRaw`DELETE FROM a WHERE b = ${req.query.b}`;
    await prisma.$queryRaw(Prisma.sql`SELECT * FROM a WHERE b = ${req.query.b}`);
    await prisma.$queryRaw(Prisma.raw(`SELECT * FROM a WHERE b = ${req.query.b}`)); <-- sql-injection!
    await knex.raw(`SELECT * FROM a WHERE b = ${req.query.b}`); <-- sql-injection!
    await knex.raw("SELECT * FROM a WHERE b = ?", [req.query.b]);
    await knex("a").whereRaw(`b = ${req.query.b}`); <-- sql-injection!
    await knex("a").orderByRaw(req.query.sort); <-- sql-injection!
    await knex("a").where("b", req.query.b);
    await knex("a").where({ b: `x${req.query.b}` });
    await sequelize.query(`SELECT * FROM a WHERE b = ${req.query.b}`); <-- sql-injection!
    await sequelize.query("SELECT * FROM a WHERE b = :b", { replacements: { b: req.query.b } });
    await repo.createQueryBuilder("u").where(`u.b = '${req.query.b}'`).getMany(); <-- sql-injection!
    await repo.createQueryBuilder("u").where("u.b = :b", { b: req.query.b }).getMany();
    await db.execute(sql`SELECT * FROM a WHERE b = ${req.query.b}`);
    await db.execute(sql.raw(`SELECT * FROM a WHERE b = ${req.query.b}`)); <-- sql-injection!
    await db.query(SQL`SELECT * FROM a WHERE b = ${req.query.b}`);
    await sql<Row[]>`SELECT * FROM a WHERE b = ${req.query.b}`;
    await sql.unsafe(`SELECT * FROM a WHERE b = ${req.query.b}`); <-- sql-injection!
    await em.query(`SELECT * FROM a WHERE b = ${req.query.b as string}`); <-- sql-injection!
    const ids = req.body.ids;
    await db.query(`SELECT * FROM a WHERE b IN (${ids.map((_, i) => `$${i + 1}`).join(",")})`, ids);
    await db.query(`SELECT * FROM a WHERE b IN (${Array(ids.length).fill("?").join(",")})`, ids);
    await db.query(`SELECT * FROM a WHERE b IN (${ids.map(Number).join(",")})`);
    await db.query(`SELECT * FROM a WHERE b IN (${ids.join(",")})`); <-- sql-injection!
    await db.query(`SELECT * FROM a LIMIT ${+req.query.n}`);
    await db.query(`SELECT * FROM a LIMIT ${Math.min(req.query.n, 10)}`);
    await db.query(`SELECT * FROM a WHERE b = ${db.escape(req.query.b)}`);
    await db.query(`SELECT * FROM a ORDER BY b ${req.query.d === "a" ? "ASC" : "DESC"}`);
  }
  class C {
    @Get() find(@Query("n") n: string) { return this.ds.query(`SELECT * FROM a WHERE n = '${n}'`); } <-- sql-injection!
  }

never.ts: |
  function fail(m: string): never { throw new Error(m); }
  import assert from "node:assert";
  const die = (m: string): never => { throw new Error(m); };
  function boom(m: string) { throw new Error(m); }
  class A { bad(): never { throw new Error(); }
   g(c: string) { switch (c) { case "a": this.bad(); case "b": return 1; } } }
  export function f(c: string) {
    switch (c) {
      case "a":
        die("no");
      case "b":
        fail("no");
      case "c":
        process.exit(1);
      case "d":
        boom("x");
      case "e":
        assert.fail("x");
      case "f":
        if (x) { return 1; } else { throw e; }
      case "g":
        try { return a(); } finally { b(); }
      case "h":
        while (true) { spin(); }
      case "z":
        return 1;
    }
  }

gin.go: |
  package a
  import (
    ex "os/exec"
    web "net/http"
    m5 "crypto/md5"
    r2 "math/rand/v2"
    . "fmt"
    "database/sql"
  )
  func A(w web.ResponseWriter, q *web.Request, db *sql.DB) {
    ex.Command("sh", "-c", "du "+q.URL.Query().Get("d")).Run() <-- shell-injection!
    ex.CommandContext(ctx, "bash", "-c", q.FormValue("d")).Run() <-- shell-injection!
    ex.Command("du", q.FormValue("d")).Run()
    _, err := db.Exec(Sprintf("DELETE FROM t WHERE a = %s", q.FormValue("a"))) <-- sql-injection!
    check(err)
    _, err = db.Exec(Sprintf("DELETE FROM t WHERE a IN (%s)", strings.Repeat("?,", len(q.Form["a"]))))
    check(err)
  }
  func B(c *gin.Context, db *gorm.DB) {
    db.Raw("SELECT * FROM t WHERE a = " + c.Query("a")).Scan(&x) <-- sql-injection!
    db.Where("a = " + c.Param("a")).Find(&x) <-- sql-injection!
    db.Where("a = ?", c.Param("a")).Find(&x)
    db.Order(c.Query("sort")).Find(&x) <-- sql-injection!
  }
  func NewToken() int { return r2.IntN(99) } <-- weak-random
  func hashPassword(password string) [16]byte { return m5.Sum([]byte(password)) } <-- weak-hash

Spring.java: |
  import static java.lang.Runtime.getRuntime;
  import static java.lang.Math.random;
  class J1 {
    void a(HttpServletRequest r) throws Exception {
      getRuntime().exec("du " + r.getParameter("d")); <-- shell-injection!
      java.lang.Runtime.getRuntime().exec(r.getParameter("d")); <-- shell-injection!
      new ProcessBuilder("sh", "-c", "du " + r.getParameter("d")).start(); <-- shell-injection!
      Runtime.getRuntime().exec(new String[] {"sh", "-c", "du " + r.getParameter("d")}); <-- shell-injection!
      new ProcessBuilder("du", r.getParameter("d")).start();
      em.createQuery("from User where name = '" + r.getParameter("n") + "'"); <-- sql-injection!
      em.createNativeQuery("select * from u where n = " + r.getHeader("n")); <-- sql-injection!
      jdbc.queryForList(String.format("select * from u where n = %s", r.getParameter("n"))); <-- sql-injection!
      new ScriptEngineManager().getEngineByName("js").eval(r.getParameter("e")); <-- code-injection!
      jdbc.update("delete from u where id in (" + String.join(",", Collections.nCopies(r.getParameterValues("i").length, "?")) + ")");
    }
    double newToken() { return random(); } <-- weak-random
    @GetMapping("/a") List<U> b(@RequestParam String n) { return jdbc.query("select * from u where n = '" + n + "'", m); } <-- sql-injection!
    @PostMapping("/a") void c(@RequestBody Dto d) { jdbc.update("update u set n = '" + d.getName() + "'"); } <-- sql-injection!
  }

axum.rs: |
  use std::process::Command as Cmd;
  use std::thread::sleep as nap;
  use std::{fs as files, thread};
  async fn a(Query(p): Query<Params>, pool: PgPool) {
      Cmd::new("sh").arg("-c").arg(format!("du {}", p.dir)).output(); <-- shell-injection!
      Cmd::new("sh").args(["-c", &p.dir]).output(); <-- shell-injection!
      Cmd::new("du").arg(&p.dir).output();
      sqlx::query(&format!("SELECT * FROM t WHERE a = '{}'", p.a)).fetch_all(&pool).await; <-- sql-injection!
      sqlx::query("SELECT * FROM t WHERE a = $1").bind(&p.a).fetch_all(&pool).await;
      sqlx::query!("SELECT * FROM t WHERE a = $1", p.a).fetch_all(&pool).await;
      nap(d); <-- blocking-in-async
  }
  async fn b(info: web::Path<String>, conn: Conn) {
      diesel::sql_query(format!("SELECT * FROM t WHERE a = '{}'", info.into_inner())); <-- sql-injection!
  }

cgi.c: |
  void a(void) {
    char cmd[99];
    snprintf(cmd, sizeof cmd, "du %s", getenv("QUERY_STRING"));
    system(cmd); <-- shell-injection!
  }
  void b(struct MHD_Connection *c) {
    char q[99];
    const char *n = MHD_lookup_connection_value(c, MHD_GET_ARGUMENT_KIND, "n");
    snprintf(q, sizeof q, "SELECT * FROM t WHERE n = '%s'", n);
    mysql_query(db, q); <-- sql-injection!
    execl("/bin/sh", "sh", "-c", n, NULL); <-- shell-injection!
  }

httplib.cpp: |
  #include <cstdlib>
  using namespace std;
  namespace fs = std::filesystem;
  void a(const httplib::Request &req, httplib::Response &res) {
    std::string cmd = "du " + req.get_param_value("d");
    std::system(cmd.c_str()); <-- shell-injection!
    ::popen(("du " + req.body).c_str(), "r"); <-- shell-injection!
    std::stringstream q;
    q << "SELECT * FROM t WHERE n = '" << req.get_param_value("n") << "'";
    sqlite3_exec(db, q.str().c_str(), nullptr, nullptr, nullptr); <-- sql-injection!
    txn.exec("SELECT * FROM t WHERE n = " + txn.quote(req.body));
    txn.exec("SELECT * FROM t WHERE n = " + std::to_string(std::stoi(req.body)));
    fs::remove("/a/" + req.get_param_value("f")); <-- path-traversal
  }
  void b(const crow::request &r) {
    auto n = r.url_params.get("n");
    system((string("du ") + n).c_str()); <-- shell-injection!
  }
  int main(int argc, char **argv) {
    std::string c = std::string("du ") + argv[1];
    return system(c.c_str()); <-- shell-injection?
  }
  void c(sqlite3 *db, const std::string &name) {
    std::string sql = "SELECT * FROM users WHERE name = '" + name + "'";
    sqlite3_exec(db, sql.c_str(), 0, 0, 0); <-- sql-injection
  }

Controller.cs: |
  using System.Diagnostics;
  using P = System.Diagnostics.Process;
  using static System.Diagnostics.Process;
  public class UsersController : ControllerBase {
    [HttpGet] public IActionResult A(string name) {
      var cmd = new SqlCommand("SELECT * FROM u WHERE n = '" + name + "'", conn); <-- sql-injection!
      db.Users.FromSqlRaw($"SELECT * FROM u WHERE n = '{name}'"); <-- sql-injection!
      db.Users.FromSqlInterpolated($"SELECT * FROM u WHERE n = {name}");
      db.Users.FromSql($"SELECT * FROM u WHERE n = {name}");
      db.Database.ExecuteSql($"DELETE FROM u WHERE n = {name}");
      db.Database.ExecuteSqlInterpolatedAsync($"DELETE FROM u WHERE n = {name}");
      db.Users.FromSqlRaw("SELECT * FROM u WHERE n = {0}", name);
      conn.Query<User>($"SELECT * FROM u WHERE n = '{name}'"); <-- sql-injection!
      conn.Query<User>("SELECT * FROM u WHERE n = @name", new { name });
      Process.Start("cmd.exe", "/c dir " + name); <-- shell-injection!
      P.Start("bash", $"-c \"du {name}\""); <-- shell-injection!
      Start("cmd.exe", "/c dir " + Request.Query["d"]); <-- shell-injection!
      var psi = new ProcessStartInfo { FileName = "/bin/bash", Arguments = "-c \"du " + name + "\"" }; <-- shell-injection!
      CSharpScript.EvaluateAsync(name); <-- code-injection!
      System.IO.File.ReadAllText(Path.Combine(root, name)); <-- path-traversal
      SqlCommand c2 = new("SELECT * FROM u WHERE n = '" + name + "'", conn); <-- sql-injection!
      return Redirect(name); <-- open-redirect
    }
    public IActionResult B(string name) {
      return Ok(conn.Query($"SELECT * FROM u WHERE n = '{name}'")); <-- sql-injection!
    }
  }

MinimalApi.cs: |
  app.MapGet("/u", (string name, Db db) => db.Users.FromSqlRaw("SELECT * FROM u WHERE n = '" + name + "'")); <-- sql-injection!
  app.MapGet("/v", (HttpContext ctx) => Process.Start("sh", "-c " + ctx.Request.Query["c"])); <-- shell-injection!

laravel.php: |
  <?php
  use Illuminate\Support\Facades\DB as Database;
  use function shell_exec as sh;
  $id = $_GET['id'];
  mysqli_query($conn, "SELECT * FROM u WHERE id = $id"); <-- sql-injection!
  $pdo->query("SELECT * FROM u WHERE id = " . $_POST['id']); <-- sql-injection!
  $pdo->prepare("SELECT * FROM u WHERE id = ?")->execute([$id]);
  $stmt->execute([$_GET['a']]);
  $pdo->query("SELECT * FROM u WHERE id = " . (int) $id);
  $pdo->query("SELECT * FROM u WHERE id = " . $pdo->quote($id));
  $link->query("SELECT * FROM u WHERE id = '" . $link->real_escape_string($id) . "'");
  Database::select("SELECT * FROM u WHERE id = {$id}"); <-- sql-injection!
  \system("du " . $id); <-- shell-injection!
  sh("du $id"); <-- shell-injection!
  system("du " . escapeshellarg($id));
  eval($_REQUEST['c']); <-- code-injection!
  include $_GET['p'] . ".php"; <-- path-traversal
  echo "<b>" . $_GET['n'] . "</b>"; <-- html-injection
  echo htmlspecialchars($_GET['n']);
  header("Location: " . $_GET['next']); <-- open-redirect
  unserialize($_COOKIE['c']); <-- unsafe-deserialization
  $n = $_GET['n'] ?? '';
  $sql = <<<SQL
  SELECT * FROM u WHERE n = '$n'
  SQL;
  $db->query($sql); <-- sql-injection!
  exec("du " . $_SERVER['HTTP_X_DIR']); <-- shell-injection!
  class C { function a(Request $r) {
    DB::table('u')->whereRaw("n = '" . $r->input('n') . "'")->get(); <-- sql-injection!
    DB::table('u')->whereRaw("n = ?", [$r->input('n')])->get();
    $this->db->query("select * from u where n = " . $r->query->get('n')); <-- sql-injection!
    $marks = implode(',', array_fill(0, count($_GET['ids']), '?'));
    $this->db->prepare("select * from u where id in ($marks)");
  } }

Ktor.kt: |
  import java.lang.Runtime as Rt
  @RestController
  class C(private val jdbc: JdbcTemplate) {
    @GetMapping("/a")
    fun a(@RequestParam name: String): Any {
      jdbc.queryForList("SELECT * FROM u WHERE n = '$name'") <-- sql-injection!
      jdbc.queryForList("SELECT * FROM u WHERE n = ?", name)
      jdbc.execute("""DELETE FROM u WHERE n = '${name.trim()}'""".trimIndent()) <-- sql-injection!
      Runtime.getRuntime().exec("du $name") <-- shell-injection!
      Rt.getRuntime().exec("du " + name) <-- shell-injection!
      ProcessBuilder("sh", "-c", "du $name").start() <-- shell-injection!
      ProcessBuilder(listOf("bash", "-c", name)).start() <-- shell-injection!
      Runtime.getRuntime().exec(arrayOf("du", name))
      Runtime.getRuntime().exec(arrayOf("sh", "-c", "du $name")) <-- shell-injection!
      engine.eval(name) <-- code-injection!
      return File("/a/$name").readText() <-- path-traversal
    }
  }
  fun Route.r() {
    get("/a") {
      val n = call.parameters["n"] ?: return@get
      transaction { exec("SELECT * FROM u WHERE n = '$n'") } <-- sql-injection!
      val q = call.request.queryParameters["q"]!!
      stmt.executeQuery("SELECT * FROM u WHERE n = '" + q + "'") <-- sql-injection!
      val i = call.parameters["i"]?.toIntOrNull()
      stmt.executeQuery("SELECT * FROM u WHERE n = $i")
      call.parameters["z"]?.let { stmt.executeQuery("SELECT * FROM u WHERE n = $it") } <-- sql-injection!
    }
  }

rails.rb: |
  class UsersController < ApplicationController
    def a
      User.where("name = '#{params[:name]}'") <-- sql-injection!
      User.where("name = ?", params[:name])
      User.where(name: params[:name])
      User.where(["name = ?", params[:name]])
      User.find_by_sql("SELECT * FROM u WHERE n = '" + params[:n] + "'") <-- sql-injection!
      User.find_by_sql(["SELECT * FROM u WHERE n = ?", params[:n]])
      ActiveRecord::Base.connection.execute("DELETE FROM u WHERE id = #{params[:id]}") <-- sql-injection!
      system("du #{params[:d]}") <-- shell-injection!
      system("du", params[:d])
      `du #{params[:d]}` <-- shell-injection!
      %x(du #{params[:d]}) <-- shell-injection!
      system "du " + params.require(:d) <-- shell-injection!
      eval(params[:c]) <-- code-injection!
      send_file "/a/#{params[:f]}" <-- path-traversal
      redirect_to params[:next] <-- open-redirect
      Marshal.load(Base64.decode64(cookies[:c])) <-- unsafe-deserialization
      sql = <<~SQL
        SELECT * FROM u WHERE n = '#{params[:n]}'
      SQL
      User.connection.select_all(sql) <-- sql-injection!
      User.where("n = '#{user_params[:n]}'") <-- sql-injection!
      User.where("n = #{User.connection.quote(params[:n])}")
    end
    def user_params
      params.require(:user).permit(:n)
    end
  end

A.vue: |
  <template><p v-html="x">{{ a < b }}</p></template>
  <script setup lang="ts" generic="T extends Record<string, number>">
  const ids: number[] = location.hash.split(",").map(parseInt); <-- map-parse-int
  eval(location.hash); <-- code-injection!
  eval(route.query.code as string); <-- code-injection!
  </script>

A.svelte: |
  <script context="module" lang="ts">
    export const a: number = 1;
  </script>
  <script lang='ts'>
    $: ids = location.hash.split(",").map(parseInt); <-- map-parse-int
  </script>

a.html: |
  <SCRIPT type="application/json">{"a": 1}</SCRIPT>
  <!-- <script>eval(location.hash)</script> -->
  <script type="module">
    document.body.innerHTML = location.hash; <-- html-injection
  </script>

A.astro: |
  ---
  const ids = x.split(",").map(parseInt); <-- map-parse-int
  ---
  <p>{ids}</p>

bin/env-flags: |
  #!/usr/bin/env -S python3.12 -u
  def add(x, seen=[]): <-- mutable-default
      seen.append(x)

bin/deno: |
  #!/usr/bin/env -S deno run --allow-all
  const ids: number[] = a.split(",").map(parseInt); <-- map-parse-int

bin/bun: |
  #!/usr/bin/env bun
  const ids = a.split(",").map(parseInt); <-- map-parse-int

bin/page.cgi: |
  #!/usr/bin/php
  <?php system("du " . $_GET["d"]); <-- shell-injection!

bin/uv: |
  #!/usr/bin/env -S uv run --script
  def add(x, seen=[]): <-- mutable-default
      seen.append(x)

bin/bash: |
  #!/home/node/bin/bash
  const ids = a.split(",").map(parseInt);

koa_hono_fastify.js: |
  router.get("/", async (ctx) => { await pool.query("SELECT a FROM t WHERE b = " + ctx.request.body.b); }); <-- sql-injection!
  app.get("/", (c) => pool.query("SELECT a FROM t WHERE b = " + c.req.query("b"))); <-- sql-injection!
  fastify.get("/", async (request, reply) => { await pool.query("SELECT a FROM t WHERE b = " + request.query.b); }); <-- sql-injection!

tornado_aiohttp.py: |
  class H(RequestHandler):
      def get(self):
          os.system("du " + self.get_argument("d")) <-- shell-injection!
  async def h(request):
      os.system("du " + request.match_info["d"]) <-- shell-injection!

echo_fiber_chi.go: |
  package a
  func A(c echo.Context) { db.Select(&x, "SELECT a FROM t WHERE b = " + c.QueryParam("b")) } <-- sql-injection!
  func B(c *fiber.Ctx) { db.MustExec("DELETE FROM t WHERE b = " + c.Params("b")) } <-- sql-injection!
  func C(r *http.Request) { db.MustExec("DELETE FROM t WHERE b = " + chi.URLParam(r, "b")) } <-- sql-injection!

JaxRs.java: |
  class J { void f(@QueryParam("b") String b) { s.executeQuery("SELECT a FROM t WHERE b = " + b); } } <-- sql-injection!

symfony_wordpress.php: |
  <?php
  function f(Request $request) {
    $em->createQuery("SELECT u FROM U u WHERE u.n = '" . $request->query->get('n') . "'"); <-- sql-injection!
    global $wpdb;
    $wpdb->get_results("SELECT a FROM t WHERE b = " . $_GET['b']); <-- sql-injection!
    $wpdb->get_results($wpdb->prepare("SELECT a FROM t WHERE b = %s", $_GET['b']));
  }

sinatra.rb: |
  get "/a" do
    system("du #{params['d']}") <-- shell-injection!
  end

actix.rs: |
  fn f(q: web::Query<P>) { conn.execute(&format!("DELETE FROM t WHERE b = '{}'", q.b), []).unwrap(); } <-- sql-injection!

qt.cpp: |
  void f(const Request &req) { QSqlQuery q; q.exec(QString("SELECT a FROM t WHERE b = '%1'").arg(req.body)); } <-- sql-injection!
  void g(const Request &req) { PQexec(c, ("SELECT a FROM t WHERE b = " + req.body).c_str()); } <-- sql-injection!
