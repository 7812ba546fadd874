package postgres

import (
	"context"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/migrations"
)

// webRoles are those under which Supabase and Neon run the requests of their data
// APIs. Anyone on the web can act as them, and the hosts may grant them each new table.
var webRoles = []string{"anon", "anonymous", "authenticated"}

var createdObject = regexp.MustCompile(
	`(?im)^\s*CREATE (?:OR REPLACE |UNLOGGED |MATERIALIZED )?(?:TABLE|VIEW|SEQUENCE|FUNCTION|PROCEDURE) (?:IF NOT EXISTS )?(\w+)`)

// ownObjects names what the migrations create. The schema may also hold another
// program's tables, whose grants are not ours to change.
func ownObjects() ([]string, error) {
	files, err := fs.Glob(migrations.Files, "*.sql")
	if err != nil {
		return nil, err
	}
	names := []string{"schema_migrations"}
	for _, file := range files {
		script, err := migrations.Files.ReadFile(file)
		if err != nil {
			return nil, err
		}
		for _, match := range createdObject.FindAllSubmatch(script, -1) {
			names = append(names, string(match[1]))
		}
	}
	return names, nil
}

// webGrants lists, as "object FROM role", what the roles $2 may do with the objects $1 and
// their sequences. They also have what PUBLIC has. Without such roles it is empty.
const webGrants = `
	WITH relations AS (
		SELECT oid FROM pg_class WHERE relname = ANY ($1::name[]) AND pg_table_is_visible(oid)
	), sequences AS (
		SELECT objid AS oid FROM pg_depend
		WHERE classid = 'pg_class'::regclass AND refclassid = 'pg_class'::regclass AND deptype IN ('a', 'i')
			AND refobjid IN (TABLE relations)
	), objects (name, acl) AS (
		SELECT 'TABLE ' || oid::regclass, relacl FROM pg_class WHERE oid IN (TABLE relations UNION TABLE sequences)
		UNION ALL
		SELECT 'ROUTINE ' || oid::regprocedure, coalesce(proacl, acldefault('f', proowner))
		FROM pg_proc WHERE proname = ANY ($1::name[]) AND pg_function_is_visible(oid)
	), roles AS (
		SELECT oid, quote_ident(rolname) AS name FROM pg_roles WHERE rolname = ANY ($2::name[]) AND rolname <> current_user
	)
	SELECT ARRAY(
		SELECT DISTINCT objects.name || ' FROM ' || coalesce(roles.name, 'PUBLIC')
		FROM objects CROSS JOIN aclexplode(acl) granted LEFT JOIN roles ON roles.oid = granted.grantee
		WHERE roles.oid IS NOT NULL OR granted.grantee = 0 AND EXISTS (TABLE roles))`

// revokeWebGrants closes Baule's tables and functions to a host's data API, and counts
// the grants that it took back. It runs in each migration's transaction, so that a new
// table is never open, and at every start, since a restored dump gets the grants anew.
func revokeWebGrants(ctx context.Context, conn *pgx.Conn) (revoked int, err error) {
	objects, err := ownObjects()
	if err != nil {
		return 0, err
	}
	var grants, left []string
	err = conn.QueryRow(ctx, webGrants, objects, webRoles).Scan(&grants)
	if err != nil || len(grants) == 0 {
		return 0, err
	}
	_, err = conn.Exec(ctx, "REVOKE ALL ON "+strings.Join(grants, " CASCADE; REVOKE ALL ON ")+" CASCADE")
	if err != nil {
		return 0, fmt.Errorf("close the tables to the host's data API: %w", err)
	}
	// PostgreSQL passes over a grant that another role made.
	err = conn.QueryRow(ctx, webGrants, objects, webRoles).Scan(&left)
	if err == nil && len(left) > 0 {
		err = fmt.Errorf("it is open to the host's data API: as the role that granted it, run REVOKE ALL ON %s", left[0])
	}
	return len(grants), err
}
